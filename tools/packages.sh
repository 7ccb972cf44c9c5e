# shellcheck shell=bash disable=SC2034
# The Debian and Ubuntu packages that the project needs, and how they get installed.

build_packages=(
  bubblewrap ccache clang-19 cmake g++ libbenchmark-dev libclang-19-dev libclang-rt-19-dev libcli11-dev libfmt-dev
  libgmp-dev libgtest-dev libhwy-dev libicu-dev libpugixml-dev librapidcheck-dev libtomlplusplus-dev
  libxml2-dev libyaml-cpp-dev llvm-19 ninja-build nlohmann-json3-dev python3
)
test_packages=(
  chromium chromium-driver default-jdk-headless dpkg-dev file fish git golang-go kotlin
  libmono-system-numerics4.0-cil make mono-mcs nodejs parallel pypy3 python3-numpy rustc util-linux valgrind zsh
)
is_ubuntu() { grep -qs '^ID.*ubuntu' /etc/os-release; }
# From release 22 it passes over library headers, which takes a fifth of the time. Ubuntu 24.04 lacks that.
clang_tidy=clang-tidy-$(is_ubuntu && echo 19 || echo 22)
lint_packages=(clang-format-19 "$clang_tidy" mypy shellcheck)

require_packages() {
  # On another system, CMake names whatever is missing.
  command -v dpkg-query >/dev/null || return 0
  local installed package missing=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    # Ubuntu has Chromium only as a snap. Without it, the browser tests say that they were skipped.
    if [[ $package == chromium* ]] && is_ubuntu; then continue; fi
    [[ $installed$'\n' == *"installed $package"$'\n'* && $installed$'\n' != *"-installed $package"$'\n'* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  local as_root=() install=(apt-get install -y --no-install-recommends "${missing[@]}")
  echo "run: these packages are missing, and will be installed: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  if { ((EUID == 0)) || command -v sudo >/dev/null; } && {
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive "${install[@]}" -qq
  } </dev/null >&2; then
    return 0
  fi
  echo "run: could not install them. As root, run: apt-get update && ${install[*]}" >&2
  if [[ " ${missing[*]} " == *" clang-19 "* ]]; then name_the_conda_route; fi
  exit 3
}

name_the_conda_route() {
  cat >&2 <<'END'
run: on a system that has no clang 19, such as Ubuntu 22.04, conda-forge has all that is needed:
  micromamba create -y -n crosscheck -f environment.yml
docs/install.md goes on from there, under "With conda".
END
}
