#!/usr/bin/env bash
# `stress` beside what people do by hand: tests a second on one core, and the wait after an edit.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export XDG_CACHE_HOME=$work/cache
core=$(taskset -cp $$ | sed -E 's/.*: ([0-9]+).*/\1/')
# The loop gets Python without a version manager's shim, and with -S, which starts faster.
python=$(python3 -c 'import sys; print(sys.executable)')
stress=("$root/build/bin/crosscheck" stress)
in_python=(brute.py gen.py)

# The generator's command, and the brute force's.
loop() {
  local start=$EPOCHREALTIME tests=0 until=$((SECONDS + 5))
  while ((SECONDS < until)); do
    $1 "$((++tests))" >input
    $2 <input >expected
    ./mine <input >got
    diff expected got >&2
  done
  echo "$tests / ($EPOCHREALTIME - $start)"
}

# A name, the loop's two commands, and what `stress` gets after the program.
compare_rates() (
  g++ -O2 mine.cpp -o mine
  # This fills the build cache, with the build that guides too.
  "${stress[@]}" mine.cpp "${@:4}" --time 3s >/dev/null 2>&1
  taskset -cp "$core" "$BASHPID" >/dev/null
  before=$(loop "$2" "$3")
  "${stress[@]}" mine.cpp "${@:4}" --json 2>/dev/null >result
  "$python" -c "
import json, sys
result, loop = json.load(sys.stdin)['results'][0], ($before + $(loop "$2" "$3")) / 2
assert result['verdict'] == 'AC'
ours = result['distinct'] / result['seconds']
own = [one['tests'] / one['seconds'] for one in result['stages'] if one['name'] == 'natural']
print(f'{sys.argv[1]:24} loop {loop:5.1f}/s   stress {ours:5.0f}/s {ours / loop:5.1f}x', *(f'  natural {one / loop:4.1f}x' for one in own))" "$1" <result
)

compare_in_python() { compare_rates "$1" "$python -S gen.py" "$python -S brute.py" "${in_python[@]}"; }

seconds() {
  local start=$EPOCHREALTIME
  "$@" >/dev/null || (($? == 1))
  echo "($EPOCHREALTIME - $start)"
}

compare_waits() {
  sed -i "$2" mine.cpp
  for edit in 1 2 3; do
    echo "// edit $edit" >>mine.cpp
    # The last time, there is no earlier counterexample to start from.
    ((edit < 3)) || rm -r crosscheck-out
    "$python" -c "
compiler, ours = $(seconds g++ -O2 mine.cpp -o mine), $(seconds "${stress[@]}" mine.cpp "${in_python[@]}")
print(f'{\"$1\":12} g++ -O2 {compiler:.2f} s   stress {ours:.2f} s   {ours / compiler:.2f}x')"
  done
}

take() {
  rm -rf crosscheck-out
  cp "$root/tests/programs/stress/$1"/{brute.py,gen.py} .
  cp "$root/tests/programs/stress/$1/solution.cpp" mine.cpp
}

compare() {
  take "$1"
  compare_in_python "$1"
  compare_waits "$@"
}

compare array 's/max(run, 0LL) + x/int(&)/'
compare graph 's/ || d + w < far\[v\]//'
# Without shrinking, people keep their generators small.
take array
sed -i 's/(1, 200)/(1, 10)/' gen.py
compare_in_python 'small array'

# `stress` gets a statement, where the loop needs a generator.
cat >brute.cpp <<'END'
#include <bits/stdc++.h>
int main() {
  int n;
  std::cin >> n;
  std::vector<long long> a(n);
  for (auto& x : a) std::cin >> x;
  long long best = a[0];
  for (int i = 0; i < n; ++i)
    for (int j = i; j < n; ++j) best = std::max(best, std::accumulate(&a[i], &a[j] + 1, 0LL));
  std::cout << best << '\n';
}
END
cat >gen.cpp <<'END'
#include <bits/stdc++.h>
int main(int, char** argv) {
  std::mt19937 random(std::atoi(argv[1]));
  int n = random() % 10 + 1;
  std::cout << n << '\n';
  while (n--) std::cout << int(random() % 2000000001) - 1000000000 << " \n"[n == 0];
}
END
printf '%s\n' N 'A_1 ... A_N' '' '1 <= N <= 10' '-10^9 <= A_i <= 10^9' >statement.txt
for name in brute gen; do g++ -O2 "$name.cpp" -o "$name"; done
compare_rates 'statement, or Python' "$python -S gen.py" ./brute brute.cpp --statement statement.txt
compare_rates 'statement, or C++' ./gen ./brute brute.cpp --statement statement.txt
