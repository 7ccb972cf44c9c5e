#!/usr/bin/env bash
# try_installed.sh PROGRAM EXAMPLES: an installed crosscheck must find the faults in the examples.
set -euo pipefail
program=$(readlink -f "$(command -v "$1")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$2/stress" "$work"
cd "$work"

# The exit code must be 1, and the output must hold the text.
finds() {
  local code=0
  "$program" "${@:2}" >output 2>&1 || code=$?
  ((code == 1)) && grep -q "$1" output && return
  cat output
  echo "$2 ended with $code, and should have found: $1" >&2
  return 1
}

"$program" --version
finds 'expected: 1' stress stress/mine.cpp stress/brute.py --statement stress/problem.txt
finds 'share a bucket' slow stress/pairs.cpp --statement stress/problem.txt --time-limit 0.6s
"$program" new --kattis sum >/dev/null
# Its one right solution is in C++, so this needs libclang.
finds 'tests kill [1-9]' suite sum --time 2s
echo "stress, slow and suite work"
