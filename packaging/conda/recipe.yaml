# For rattler-build. docs/install.md has the commands.
package:
  name: crosscheck
  version: 0.1.0

source:
  path: ../..

build:
  number: 0
  skip: not linux
  script:
    - >-
      cmake -S . -B build-conda -G Ninja -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_PREFIX_PATH="$PREFIX"
      -DCMAKE_INSTALL_PREFIX="$PREFIX" -DCROSSCHECK_TESTS=OFF
    - cmake --build build-conda --target crosscheck-programs --parallel "$CPU_COUNT"
    - cmake --install build-conda

requirements:
  build:
    - cmake >=3.25
    - ninja
  host:
    - benchmark
    - clangdev
    - clangxx
    - cli11
    - compiler-rt
    - fmt
    - gmp
    - icu
    - libhwy
    - libxml2-devel
    - nlohmann_json
    - pugixml
    - rapidcheck
    - tomlplusplus
    - yaml-cpp
  run:
    - ${{ pin_compatible('clang', upper_bound='x') }}
    - ${{ pin_compatible('libclang', upper_bound='x') }}
    - ${{ pin_compatible('llvm-tools', upper_bound='x') }}
    - ${{ pin_compatible('benchmark') }}
    - ${{ pin_compatible('rapidcheck') }}
    - ${{ pin_compatible('tomlplusplus') }}
    - binutils
    - bubblewrap
    - gcc
    - gxx
    - python

tests:
  - files:
      source:
        - examples/
        - packaging/try_installed.sh
    script:
      - bash packaging/try_installed.sh crosscheck examples

about:
  summary: Finds the inputs that break a solution to a judge problem, or make it slow.
