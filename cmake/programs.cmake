# The programs of a folder that calls crosscheck_add_problem(). They are made when that folder ends,
# since only then is the list of problems whole.

function(_crosscheck_start_programs)
  get_property(started DIRECTORY PROPERTY CROSSCHECK_PROBLEMS SET)
  if(started)
    return()
  endif()
  crosscheck_find_instruments()
  if(NOT CROSSCHECK_CAN_FUZZ)
    message(STATUS "crosscheck: fuzzing, coverage and the search are left out, since they need "
      "clang and its sanitizer runtime")
  endif()
  cmake_language(DEFER CALL _crosscheck_add_programs)
endfunction()

# A program with linked_problems() for these problems. A static initializer would be simpler, but
# linkers drop those from archives.
function(_crosscheck_program target entry bundle)
  set(declarations "")
  set(calls "")
  foreach(name IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER "describe_${name}" describe)
    string(APPEND declarations "crosscheck::Problem ${describe}();\n")
    string(APPEND calls "${describe}(), ")
  endforeach()
  string(JOIN "_" list_name crosscheck_list ${ARGN})
  if(NOT TARGET ${list_name})
    file(CONFIGURE OUTPUT generated/${list_name}.cpp @ONLY CONTENT [[
#include "crosscheck/problem/problem.hpp"
@declarations@
std::vector<crosscheck::Problem> crosscheck::linked_problems() { return {@calls@}; }
]])
    add_library(${list_name} OBJECT EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/generated/${list_name}.cpp")
    target_link_libraries(${list_name} PRIVATE crosscheck::engine)
    crosscheck_share_objects(${list_name})
  endif()

  add_executable(${target} $<TARGET_OBJECTS:${list_name}>)
  foreach(name IN LISTS ARGN)
    target_link_libraries(${target} PRIVATE crosscheck_${name}_${bundle})
    add_dependencies(${target} crosscheck_${name}_apart)
  endforeach()
  if(entry MATCHES "^(commands|fuzz_differential)$")
    # crosscheck/linked/junk_heap.cpp has these.
    target_link_options(${target} PRIVATE LINKER:--wrap=malloc,--wrap=_Znwm,--wrap=_Znam)
  endif()
  if(bundle STREQUAL "fuzzed")
    target_link_options(${target} PRIVATE -fsanitize=fuzzer,address,undefined)
    # fuzz/targets/operands.cpp has these.
    foreach(hook switch cmp1 cmp2 cmp4 cmp8 const_cmp1 const_cmp2 const_cmp4 const_cmp8)
      target_link_options(${target} PRIVATE LINKER:--wrap=__sanitizer_cov_trace_${hook})
    endforeach()
    if(TARGET crosscheck::sanitized_input)
      # Ahead of the engine, so that it takes the place of the plain reader.
      target_link_libraries(${target} PRIVATE
        -Wl,--whole-archive "$<TARGET_FILE:crosscheck::sanitized_input>" -Wl,--no-whole-archive)
      add_dependencies(${target} crosscheck::sanitized_input)
    endif()
  elseif(bundle STREQUAL "counted")
    target_link_options(${target} PRIVATE -fprofile-instr-generate)
  endif()
  target_link_libraries(${target} PRIVATE crosscheck::${entry})
  # Highway's library is slow to load, and an optimized build calls nothing in it.
  target_link_options(${target} PRIVATE LINKER:--as-needed)
  add_dependencies(crosscheck-programs ${target})
  if(PROJECT_NAME STREQUAL "crosscheck")
    install(TARGETS ${target} DESTINATION bin)
  endif()
endfunction()

# What reports say of this build, and what `bench --against` needs to build another revision like it.
function(_crosscheck_note_settings)
  set(settings "-G${CMAKE_GENERATOR}\n-DCROSSCHECK_TESTS=OFF\n")
  foreach(variable CMAKE_CXX_COMPILER CMAKE_CXX_FLAGS CMAKE_BUILD_TYPE CMAKE_PREFIX_PATH crosscheck_DIR
      CROSSCHECK_WERROR)
    string(APPEND settings "-D${variable}=${${variable}}\n")
  endforeach()
  set(notes "${CMAKE_CURRENT_BINARY_DIR}/share/crosscheck")
  file(WRITE "${notes}/settings" "${settings}")
  file(WRITE "${notes}/checkout" "${CMAKE_CURRENT_SOURCE_DIR}")
  file(WRITE "${notes}/compiler" "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
  # Results that lie in the tree are no change to it, but a new source file is.
  file(WRITE "${notes}/describe-source" [[
git rev-parse --verify --quiet HEAD &&
git --no-optional-locks status --porcelain --untracked-files=no . &&
git ls-files --others --exclude-standard -- '*.cpp' '*.hpp'
]])
endfunction()

function(_crosscheck_add_programs)
  get_property(names DIRECTORY PROPERTY CROSSCHECK_PROBLEMS)
  _crosscheck_note_settings()
  add_custom_target(crosscheck-programs)
  # The package in the build folder, and `cmake --install`, need the libraries that no program links.
  if(PROJECT_NAME STREQUAL "crosscheck")
    get_property(libraries GLOBAL PROPERTY CROSSCHECK_LIBRARIES)
    add_dependencies(crosscheck-programs ${libraries})
  endif()
  _crosscheck_program(crosscheck commands plain ${names})
  _crosscheck_program(crosscheck-bench bench plain ${names})
  if(NOT CROSSCHECK_CAN_FUZZ)
    return()
  endif()
  _crosscheck_program(crosscheck-counted counted counted ${names})
  foreach(name IN LISTS names)
    _crosscheck_program(crosscheck-fuzz-${name} fuzz_differential fuzzed ${name})
    _crosscheck_program(crosscheck-fuzz-${name}-reader fuzz_reader fuzzed ${name})
  endforeach()
endfunction()
