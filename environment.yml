# For people without root. docs/install.md says how to use it.
name: crosscheck
channels:
  - conda-forge
  - nodefaults
dependencies:
  - benchmark
  - bubblewrap
  - ccache
  - clang
  - clangdev
  - clangxx
  - cli11
  - cmake>=3.25
  - compiler-rt
  - fmt
  - gmp
  - icu
  - libhwy
  - libxml2-devel
  - llvm-tools
  - ninja
  - nlohmann_json
  - pugixml
  - rapidcheck
  - tomlplusplus
  - yaml-cpp
