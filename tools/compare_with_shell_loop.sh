#!/usr/bin/env bash
# Tests a second on one core: `check`, beside the loop that people write by hand.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
programs=$root/tests/programs
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
core=$(taskset -cp $$ | sed -E 's/.*: ([0-9]+).*/\1/')
taskset -cp "$core" $$ >/dev/null

# The loop gets every advantage: compiled helpers, tiny inputs, and Python without a shim.
cat >generator.cpp <<'END'
#include <cstdlib>
#include <iostream>
int main(int, char** argv) {
  std::srand(std::atoi(argv[1]));
  const int turns = std::rand() % 8;
  std::cout << std::rand() % 5 + 1 << '\n' << turns << '\n';
  for (int i = 0; i < turns; ++i) std::cout << std::rand() % 4 + 1 << ' ' << "LR"[std::rand() % 2] << '\n';
}
END
cp "$programs/snake.c" snake.cpp
cp "$programs/Snake.java" Main.java
sed -i '1i #include <iostream>' snake.cpp
g++ -O2 generator.cpp -o generator
g++ -O2 -w snake.cpp -o snake
javac Main.java
python=$(python3 -c 'import sys; print(sys.executable)')

compare() {
  local source=$1 start=$EPOCHREALTIME tests=0 until=$((SECONDS + 4))
  shift
  while ((SECONDS < until)); do
    ./generator "$((++tests))" >input
    ./snake <input >expected
    "$@" <input >got
    diff expected got
  done
  local end=$EPOCHREALTIME
  "$root/build/bin/crosscheck" check snake "$source" --jobs 1 --json 2>/dev/null | python3 -c "
import json, sys
small = [s for s in json.load(sys.stdin)['results'][0]['stages'] if s['name'] == 'tiny']
ours, loop = sum(s['tests'] for s in small) / sum(s['seconds'] for s in small), $tests / ($end - $start)
print(f'{sys.argv[1]:10} loop {loop:6.1f}/s   check {ours:7.0f}/s   {ours / loop:5.1f}x')" "${source##*/}"
}

compare snake.cpp ./snake
compare "$programs/snake.py" "$python" "$programs/snake.py"
compare Main.java java Main
