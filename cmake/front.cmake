# Loading shared libraries would take most of the time of `crosscheck solve`, and of starting a sandbox.
# So, where the system can link statically, `crosscheck` is a small static program that does those two,
# and leaves all else to `crosscheck-main`.

option(CROSSCHECK_FRONT "Put a quick static program in front of the main one" ON)

function(crosscheck_add_front)
  if(NOT (CROSSCHECK_FRONT AND TARGET fmt::fmt-header-only AND CMAKE_BUILD_TYPE STREQUAL "Release"))
    return()
  endif()
  set(CMAKE_REQUIRED_LINK_OPTIONS -static)
  check_cxx_source_compiles("#include <cmath>\n#include <string>\nint main(int n, char**) { return std::to_string(std::log(n)).empty(); }"
    CROSSCHECK_CAN_LINK_STATICALLY)
  if(NOT CROSSCHECK_CAN_LINK_STATICALLY)
    return()
  endif()

  add_executable(crosscheck-front cli/front/front.cpp crosscheck/input/reader.cpp
    crosscheck/run/launcher.cpp crosscheck/system/clock.cpp crosscheck/system/descriptor.cpp
    crosscheck/system/terminal.cpp crosscheck/system/usage.cpp crosscheck/text/strings.cpp)
  set(includes "")
  set(calls "")
  foreach(type IN LISTS ARGN)
    string(TOLOWER ${type} name)
    string(APPEND includes "#include \"problems/${name}/problem.hpp\"\n")
    string(APPEND calls "  crosscheck::solve_if_asked<crosscheck::${name}::${type}>(\"${name}\", words);\n")
    target_sources(crosscheck-front PRIVATE problems/${name}/format.cpp problems/${name}/problem.cpp
      $<TARGET_OBJECTS:crosscheck_${name}_solvers_plain> $<TARGET_OBJECTS:crosscheck_${name}_reference_plain>)
  endforeach()
  file(CONFIGURE OUTPUT generated/front.cpp @ONLY CONTENT [[
#include "cli/front/front.hpp"
@includes@
int main(int argc, char** argv) {
  const std::span<char*> words(argv, argc);
@calls@  return crosscheck::hand_over(words);
}
]])
  target_sources(crosscheck-front PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated/front.cpp")
  # An optimized build calls nothing in Highway's library, which has no archive.
  target_sources(crosscheck-front PRIVATE $<TARGET_OBJECTS:crosscheck_instruction_sets>)
  target_include_directories(crosscheck-front PRIVATE "${PROJECT_SOURCE_DIR}" ${ICU_INCLUDE_DIRS})
  target_compile_features(crosscheck-front PRIVATE cxx_std_20)
  target_link_libraries(crosscheck-front PRIVATE fmt::fmt-header-only)
  target_compile_options(crosscheck-front PRIVATE -ffunction-sections "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")
  target_link_options(crosscheck-front PRIVATE -static LINKER:--gc-sections)
  set_target_properties(crosscheck-front PROPERTIES OUTPUT_NAME crosscheck
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

  set_target_properties(crosscheck PROPERTIES OUTPUT_NAME crosscheck-main)
  add_dependencies(crosscheck crosscheck-front)
  install(TARGETS crosscheck-front DESTINATION bin)
endfunction()
