#!/usr/bin/env bash
# Finds the first commit between GOOD and HEAD at which a crosscheck command fails.
#   bisect.sh GOOD                    the commit that broke a solver
#   bisect.sh GOOD bench [FLAGS...]   the commit that slowed one, against GOOD
#   bisect.sh GOOD COMMAND...         any other, such as `replay snake bad.in`
# `git bisect` runs in a clone below crosscheck-out, so the work tree stays as it is. A commit that
# does not build, or on which the command can tell nothing, is skipped.
set -euo pipefail
readonly skip=125

fail() {
  echo "bisect: $2" >&2
  exit "$1"
}

# Builds the clone's commit and runs the command, with an exit code for `git bisect run`.
try_commit() {
  local work=$1 project=$2 start=$3 compiler=() program status=0
  shift 3
  if [[ -z ${CXX-} ]] && command -v clang++-19 >/dev/null; then compiler=(-DCMAKE_CXX_COMPILER=clang++-19); fi
  if ! { cmake -S "$project" -B "$work/build" -G Ninja -DCMAKE_BUILD_TYPE=Release -DCROSSCHECK_TESTS=OFF "${compiler[@]}" &&
    cmake --build "$work/build" -j "$(nproc)" --target crosscheck-programs; } >"$work/build.log" 2>&1; then
    echo "bisect: $(git -C "$project" log -1 --format='%h') does not build; see $work/build.log" >&2
    return "$skip"
  fi
  program=$work/build/bin/crosscheck
  [[ -x $program ]] || program=$work/build/crosscheck
  # One commit's findings must not be replayed against the next.
  rm -rf "$work/out/findings" "$work/out/campaign.json"
  case $1 in verify | bench | fuzz | check) set -- "$@" --dir "$work/out" ;; esac
  (cd "$start" && "$program" "$@") || status=$?
  case $status in
    2 | 3) return "$skip" ;;
    *) return "$status" ;;
  esac
}

if [[ ${1-} == --try ]]; then
  try_commit "${@:2}"
  exit
fi

[[ $# -gt 0 && $1 != -* ]] || fail 2 "name a good commit, as in: bisect HEAD~10, or: bisect HEAD~10 bench"
good=$(git rev-parse --verify --quiet "$1^{commit}") || fail 2 "'$1' is no commit here"
bad=$(git rev-parse HEAD)
git merge-base --is-ancestor "$good" "$bad" || fail 2 "'$1' is not behind HEAD"
shift
(($# > 0)) || set -- verify --seed 1 --fail-fast
if [[ $1 == bench ]]; then set -- "$@" --against "$good"; fi

work=$PWD/crosscheck-out/bisect
project=$work/source/$(git rev-parse --show-prefix)
mkdir -p "$work"
exec 9>"$work/.lock"
flock -n 9 || fail 2 "another bisection is using $work"
[[ -d $work/source ]] || git clone --quiet --shared --no-checkout "$(git rev-parse --show-toplevel)" "$work/source"
in_clone() { git -C "$work/source" "$@"; }
try=("$(readlink -f "${BASH_SOURCE[0]}")" --try "$work" "$project" "$PWD" "$@")

# git takes both ends on trust, and would name a commit even if nothing were wrong.
status_at() {
  in_clone checkout --quiet --force --detach "$1"
  "${try[@]}" >&2 && echo 0 || echo $?
}
in_clone bisect reset HEAD >/dev/null 2>&1 || true
echo "bisect: trying both ends, after a first build of a few minutes" >&2
case $(status_at "$bad") in
  0) fail 2 "HEAD passes, so there is nothing to find. Changes that are not committed do not count" ;;
  1) ;;
  *) fail 3 "HEAD could not be tried" ;;
esac
case $(status_at "$good") in
  0) ;;
  1) fail 2 "the good commit fails too: name an earlier one" ;;
  *) fail 3 "the good commit could not be tried" ;;
esac
in_clone bisect start "$bad" "$good"
in_clone bisect run "${try[@]}" || fail 3 "no one commit could be named"
