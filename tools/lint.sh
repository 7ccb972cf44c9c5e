#!/usr/bin/env bash
# The formatter's check, the linters and the type checkers. `./run lint` builds first, then runs this.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

folders=(bench cli crosscheck examples fuzz problems reference solvers tests verify)
# tests/programs stands for other people's code, faults and all, and fixtures must never change.
sources() { find "${folders[@]}" -path tests/programs -prune -o -path tests/fixtures -prune -o -name build -prune -o -type f \( "$@" \) -print | sort; }

echo "clang-format"
sources -name '*.[ch]pp' -o -name '*.[ch]' -o -name '*.cc' | xargs clang-format-19 --dry-run --Werror

echo "shellcheck"
shellcheck -x run .ci/run tools/*.sh packaging/*.sh tools/slurm/* tools/hooks/*

# Debian has no actionlint, and conda-forge does.
echo "actionlint"
PATH=$PATH:$PWD/build/actionlint/bin
if ! command -v actionlint >/dev/null && command -v micromamba >/dev/null; then
  micromamba create --yes --quiet --prefix "$PWD/build/actionlint" --override-channels --channel conda-forge actionlint
fi
if command -v actionlint >/dev/null; then
  actionlint .github/workflows/*.yml
else
  echo "left out: it needs actionlint or micromamba on PATH"
fi

echo "mypy"
mypy --strict --cache-dir "$scratch/mypy" tools/*.py crosscheck/runtime/*.py examples/stress/*.py \
  crosscheck/scaffold/kattis/*/*/*.py examples/folder/*/*.py examples/folder/*/*/*.py

echo "node"
for script in crosscheck/runtime/*.js; do node --check "$script"; done

echo "javac"
javac -Xlint:all -Werror -d "$scratch/classes" crosscheck/runtime/*.java

# Most of clang-tidy's time goes into library headers, so it reads whole top folders at a time. Programs, and
# files that Highway includes again, must stand alone.
echo "clang-tidy"
for file in $(sources -name '*.cpp'); do
  unit=${file%%/*}
  [[ $unit =~ ^(bench|cli|fuzz|verify)$ ]] && unit=commands
  [[ $file == examples/* || $file == tests/* || $file == */scaffold/* ]] && unit=$(dirname "$file")
  if grep -qE '^int main|^extern "C" int|HWY_TARGET_INCLUDE' "$file"; then unit=$file; fi
  echo "#include \"$PWD/$file\"  // NOLINT(bugprone-suspicious-include)" >>"$scratch/${unit//\//-}.cpp"
done
tidy=("$clang_tidy" --quiet --config-file=.clang-tidy)
"${tidy[@]}" crosscheck/runtime/*.c -- -Wall -Wextra -Werror
printf '#include "crosscheck/runtime/%s"\n' engines.h include/testlib.h >"$scratch/hosts.cpp"
echo '#include "crosscheck/runtime/reading/reads.cc"  // NOLINT(bugprone-suspicious-include)' >"$scratch/reads.cpp"
# The largest start first.
find "$scratch" -name '*.cpp' -printf '%s %p\0' | sort -znr | cut -zd ' ' -f 2- | xargs -0 -P "$(nproc)" -I '{}' "${tidy[@]}" '{}' -- \
  -std=c++20 -I. -isystem crosscheck/runtime/include -isystem /usr/include/libxml2 -isystem /usr/lib/llvm-19/include -DHWY_COMPILE_ONLY_STATIC -DCROSSCHECK_VERSION='""' 2> >(grep -v 'warnings generated' >&2)
echo "lint passed"
