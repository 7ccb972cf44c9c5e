# crosscheck_add_problem(<name>
#   HEADER <file> TYPE <struct>   the description; see crosscheck/problem/description.hpp
#   CORPUS <folder>               stored cases, with at least one sample in samples/
#   SOLVERS <file>...             fuzzed under sanitizers, and measured for coverage
#   REFERENCE <file>...           likewise, and kept apart from the solvers
#   [SANITIZED <file>...]         fuzzed under sanitizers too: the reader, mutants
#   [SOURCES <file>...]           the rest, compiled once: the generator, drawing
#   [LIBRARIES <target>...])
#
# Call it once for each problem, in one folder. That folder then builds `crosscheck` and its helpers.
# It also gets crosscheck::<name>_problem, to link with RapidCheck properties of its own.

include_guard(GLOBAL)
cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/instruments.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/programs.cmake")

function(crosscheck_add_problem name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER;TYPE;CORPUS"
    "SOLVERS;REFERENCE;SANITIZED;SOURCES;LIBRARIES")
  foreach(piece HEADER TYPE CORPUS SOLVERS REFERENCE)
    if(NOT arg_${piece})
      message(FATAL_ERROR "crosscheck_add_problem(${name}) needs ${piece}")
    endif()
  endforeach()
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "crosscheck_add_problem(${name}) does not know ${arg_UNPARSED_ARGUMENTS}")
  endif()
  _crosscheck_start_programs()
  set_property(DIRECTORY APPEND PROPERTY CROSSCHECK_PROBLEMS ${name})

  string(MAKE_C_IDENTIFIER "describe_${name}" describe)
  set(description "${CMAKE_CURRENT_BINARY_DIR}/generated/${describe}.cpp")
  file(CONFIGURE OUTPUT "${description}" @ONLY CONTENT [[
#include "@arg_HEADER@"
#include "crosscheck/problem/erase.hpp"
crosscheck::Problem @describe@() { return crosscheck::erase_types<@arg_TYPE@>("@name@"); }
]])

  # What each program links. A description with a reader in its header is sanitized with it.
  set(whole ${arg_SANITIZED} "${description}")
  _crosscheck_objects(${name} sources plain ${arg_SOURCES})
  _crosscheck_objects(${name} reference plain ${arg_REFERENCE})
  _crosscheck_objects(${name} solvers plain ${arg_SOLVERS})
  _crosscheck_objects(${name} rest plain ${whole})
  _crosscheck_bundle(${name} plain sources_plain reference_plain solvers_plain rest_plain)
  _crosscheck_problem_library(${name})
  if(CROSSCHECK_CAN_FUZZ)
    _crosscheck_objects(${name} reference sanitized ${arg_REFERENCE})
    _crosscheck_objects(${name} solvers guided ${arg_SOLVERS} ${whole})
    _crosscheck_bundle(${name} fuzzed sources_plain reference_sanitized solvers_guided)
    _crosscheck_objects(${name} solvers counted ${arg_SOLVERS} ${arg_REFERENCE})
    _crosscheck_bundle(${name} counted solvers_counted sources_plain rest_plain)
  endif()

  _crosscheck_keep_apart(${name} "${arg_REFERENCE}" "${arg_SOLVERS}")

  cmake_path(ABSOLUTE_PATH arg_CORPUS)
  file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/share/crosscheck/corpus")
  file(CREATE_LINK "${arg_CORPUS}" "${CMAKE_CURRENT_BINARY_DIR}/share/crosscheck/corpus/${name}"
    SYMBOLIC)
endfunction()

# `bench --against` builds another revision with this build's cache, and so compiles only what differs.
function(crosscheck_share_objects target)
  find_program(CROSSCHECK_CCACHE ccache)
  if(CROSSCHECK_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
    file(WRITE "${CMAKE_BINARY_DIR}/ccache/ccache.conf" "depend_mode = true\nhash_dir = false\nmax_size = 200M\n")
    set_target_properties(${target} PROPERTIES CXX_COMPILER_LAUNCHER
      "env;CCACHE_DIR=${CMAKE_BINARY_DIR}/ccache;CCACHE_BASEDIR=${CMAKE_SOURCE_DIR};${CROSSCHECK_CCACHE}")
  endif()
endfunction()

function(_crosscheck_objects name part how)
  if(NOT ARGN)
    return()
  endif()
  set(target crosscheck_${name}_${part}_${how})
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${ARGN})
  target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${target} PRIVATE crosscheck::engine ${arg_LIBRARIES})
  # Without the folder's name in it, and with aligned code, two builds of one revision run alike.
  target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O2> -falign-functions=64
    "-fmacro-prefix-map=${CMAKE_CURRENT_SOURCE_DIR}/=" "-fdebug-prefix-map=${CMAKE_CURRENT_SOURCE_DIR}/=")
  if(how STREQUAL "plain" AND part MATCHES "^(solvers|rest)$")
    # Source lines for Valgrind, whose older releases cannot read clang's DWARF 5.
    target_compile_options(${target} PRIVATE -gdwarf-4 -g1)
  endif()
  if(how STREQUAL "plain")
    crosscheck_share_objects(${target})
  endif()
  crosscheck_instrument(${target} ${how})
endfunction()

function(_crosscheck_bundle name bundle)
  add_library(crosscheck_${name}_${bundle} INTERFACE)
  target_link_libraries(crosscheck_${name}_${bundle} INTERFACE ${arg_LIBRARIES})
  foreach(part IN LISTS ARGN)
    if(TARGET crosscheck_${name}_${part})
      target_sources(crosscheck_${name}_${bundle} INTERFACE $<TARGET_OBJECTS:crosscheck_${name}_${part}>)
    endif()
  endforeach()
endfunction()

function(_crosscheck_problem_library name)
  set(target crosscheck_${name}_problem)
  add_library(${target} STATIC EXCLUDE_FROM_ALL)
  # A problem of one's own may have the name of one that came with the package.
  if(NOT TARGET crosscheck::${name}_problem)
    add_library(crosscheck::${name}_problem ALIAS ${target})
  endif()
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name}_problem LINKER_LANGUAGE CXX)
  target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
  target_sources(${target} PRIVATE $<TARGET_PROPERTY:crosscheck_${name}_plain,INTERFACE_SOURCES>)
  target_link_libraries(${target} PUBLIC crosscheck::property ${arg_LIBRARIES})
endfunction()

# Link rules do not keep the reference from the solvers, so this does. It links the reference with
# nothing else, and asks the compiler for every file that it includes.
function(_crosscheck_keep_apart name reference solvers)
  set(objects crosscheck_${name}_reference_plain)
  set(alone crosscheck_${name}_reference_alone)
  file(CONFIGURE OUTPUT generated/empty.cpp CONTENT "int main() {}\n")
  add_executable(${alone} "${CMAKE_CURRENT_BINARY_DIR}/generated/empty.cpp" $<TARGET_OBJECTS:${objects}>)
  target_link_libraries(${alone} PRIVATE fmt::fmt)
  set_target_properties(${alone} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/generated")

  set(stamp "${CMAKE_CURRENT_BINARY_DIR}/generated/${name}-reference.checked")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/scan_includes.cmake")
  add_custom_command(OUTPUT "${stamp}"
    COMMAND "${CMAKE_COMMAND}" "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DSOURCES=${reference}"
      "-DSOLVERS=${solvers}" "-DINCLUDES=$<TARGET_PROPERTY:${objects},INCLUDE_DIRECTORIES>"
      -P "${script}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
    DEPENDS $<TARGET_OBJECTS:${objects}> ${objects} "${script}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Checking that the ${name} reference includes no solver" VERBATIM)
  add_custom_target(crosscheck_${name}_apart DEPENDS "${stamp}" ${alone})
endfunction()
