cmake_minimum_required(VERSION 3.25)
project(crosscheck VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Cross-validates optimized solvers against naive references")

option(CROSSCHECK_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(CROSSCHECK_WERROR "Treat warnings as errors" $ENV{CROSSCHECK_WERROR})

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
else()
  # Under FetchContent, only what the other project links gets built.
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_options(-Wall -Wextra $<$<BOOL:${CROSSCHECK_WERROR}>:-Werror>)
# g++ 12 sees overlapping copies in ordinary uses of std::string.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overflow>)

foreach(package benchmark CLI11 fmt hwy LibXml2 nlohmann_json pugixml rapidcheck Threads
    tomlplusplus yaml-cpp)
  find_package(${package} REQUIRED)
endforeach()
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_library(CROSSCHECK_GMP gmp REQUIRED)

include(cmake/add_problem.cmake)
include(cmake/libraries.cmake)
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

# A new solver, or any other file of a problem, needs no line here.
set(types Fishing Snake)
foreach(type IN LISTS types)
  string(TOLOWER ${type} name)
  file(GLOB solvers CONFIGURE_DEPENDS solvers/${name}/*.cpp)
  file(GLOB reference CONFIGURE_DEPENDS reference/${name}/*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS problems/${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(format|mutants)\\.cpp$")
  crosscheck_add_problem(${name}
    HEADER problems/${name}/problem.hpp
    TYPE crosscheck::${name}::${type}
    CORPUS corpus/${name}
    SOLVERS ${solvers}
    REFERENCE ${reference}
    SANITIZED problems/${name}/format.cpp problems/${name}/mutants.cpp
    SOURCES ${sources}
    LIBRARIES crosscheck::instruction_sets)
  crosscheck_compile_by_folder(crosscheck_${name}_sources_plain "/problem\\.cpp$")
  set_target_properties(crosscheck_${name}_problem PROPERTIES EXCLUDE_FROM_ALL OFF)
  set_property(GLOBAL APPEND PROPERTY CROSSCHECK_LIBRARIES crosscheck_${name}_problem)
endforeach()

# For ./run, until the main program is needed.
add_executable(crosscheck-stress cli/quick_start/main.cpp)
target_link_libraries(crosscheck-stress PRIVATE crosscheck::stress)
target_compile_options(crosscheck-stress PRIVATE $<$<CONFIG:Release>:-O1>)

include(cmake/front.cmake)
include(cmake/syntax.cmake)
# The main program is made when this folder ends.
cmake_language(DEFER CALL crosscheck_add_front ${types})
include(cmake/install.cmake)
if(CROSSCHECK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
