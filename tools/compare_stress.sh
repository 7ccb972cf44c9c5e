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
stress=("$root/build/bin/crosscheck" stress mine.cpp brute.py gen.py)

loop() {
  local start=$EPOCHREALTIME tests=0 until=$((SECONDS + 10))
  while ((SECONDS < until)); do
    "$python" -S gen.py "$((++tests))" >input
    "$python" -S brute.py <input >expected
    ./mine <input >got
    diff expected got >&2
  done
  echo "$tests / ($EPOCHREALTIME - $start)"
}

compare_rates() (
  g++ -O2 mine.cpp -o mine
  # This fills the build cache, with the build that guides too.
  "${stress[@]}" --time 5s >/dev/null
  taskset -cp "$core" "$BASHPID" >/dev/null
  rate=$(loop)
  "${stress[@]}" --json 2>/dev/null | "$python" -c "
import json, sys
result, loop = json.load(sys.stdin)['results'][0], $rate
ours, own = result['distinct'] / result['seconds'], next(one for one in result['stages'] if one['name'] == 'natural')
own = own['tests'] / own['seconds']
print(f'{sys.argv[1]:12} loop {loop:4.1f}/s   stress {ours:4.0f}/s {ours / loop:4.1f}x   unsteered {own:4.0f}/s {own / loop:4.1f}x')" "$1"
)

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
compiler, ours = $(seconds g++ -O2 mine.cpp -o mine), $(seconds "${stress[@]}")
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
  compare_rates "$1"
  compare_waits "$@"
}

compare array 's/max(run, 0LL) + x/int(&)/'
compare graph 's/ || d + w < far\[v\]//'
# Without shrinking, people keep their generators small.
take array
sed -i 's/(1, 200)/(1, 10)/' gen.py
compare_rates 'small array'
