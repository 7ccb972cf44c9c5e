# The libraries that name no problem, and the solvers as a library.

function(crosscheck_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;EXCEPT;LINKS")
  file(GLOB sources CONFIGURE_DEPENDS ${arg_SOURCES})
  list(TRANSFORM arg_EXCEPT PREPEND "${PROJECT_SOURCE_DIR}/")
  list(REMOVE_ITEM sources "" ${arg_EXCEPT})
  set(target crosscheck_${name})
  add_library(${target} STATIC ${sources})
  add_library(crosscheck::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>" $<INSTALL_INTERFACE:include/crosscheck>)
  target_compile_options(${target} PRIVATE "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")
  target_link_libraries(${target} PUBLIC ${arg_LINKS})
  set_property(GLOBAL APPEND PROPERTY CROSSCHECK_LIBRARIES ${target})
endfunction()

# Compiles each folder, with those in it, as one file, which takes half as long. What matches `apart` stays
# an object of its own. CMake's unity files hold absolute paths, so ccache could not share them.
function(crosscheck_compile_by_folder target apart)
  get_target_property(all ${target} SOURCES)
  set(sources ${all})
  list(FILTER sources EXCLUDE REGEX "${apart}")
  list(REMOVE_ITEM all ${sources})
  set_target_properties(${target} PROPERTIES SOURCES "${all}")
  foreach(source IN LISTS sources)
    cmake_path(RELATIVE_PATH source)
    string(REGEX MATCH "^(crosscheck/|problems/)?[^/]+" folder ${source})
    list(APPEND folders ${folder})
    string(APPEND includes_${folder} "#include \"${source}\"\n")
  endforeach()
  list(REMOVE_DUPLICATES folders)
  foreach(folder IN LISTS folders)
    file(CONFIGURE OUTPUT generated/${target}/${folder}.cpp CONTENT "${includes_${folder}}")
    target_sources(${target} PRIVATE "${PROJECT_BINARY_DIR}/generated/${target}/${folder}.cpp")
  endforeach()
endfunction()

# Writes embedded_files(), with each file's path below crosscheck/ and its text.
function(crosscheck_embed output)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/crosscheck" ${ARGN})
  set(entries "")
  foreach(file IN LISTS files)
    file(READ "crosscheck/${file}" text)
    string(APPEND entries "{\"${file}\", R\"embedded(${text})embedded\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "crosscheck/${file}")
  endforeach()
  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT [[
#include "crosscheck/system/embedded.hpp"
const std::map<std::string, std::string_view>& crosscheck::embedded_files() {
  static const std::map<std::string, std::string_view> files{@entries@};
  return files;
}
]])
endfunction()

crosscheck_library(instruction_sets SOURCES solvers/*.cpp LINKS hwy::hwy)
crosscheck_library(solvers SOURCES solvers/*/*.cpp LINKS crosscheck::instruction_sets)
set_target_properties(crosscheck_instruction_sets crosscheck_solvers PROPERTIES
  POSITION_INDEPENDENT_CODE ON)
# Callers of the library have no reader to vouch for their inputs, so the preconditions stay on.
target_compile_options(crosscheck_solvers PRIVATE -UNDEBUG)

set(json $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
crosscheck_library(core
  SOURCES crosscheck/text/*.cpp crosscheck/system/*.cpp crosscheck/input/*.cpp crosscheck/problem/*.cpp
          crosscheck/format/*.cpp crosscheck/format/inferred/*.cpp crosscheck/grammar/*.cpp
          crosscheck/shrink/*.cpp crosscheck/engine/*.cpp crosscheck/patterns/*.cpp
  LINKS fmt::fmt ICU::uc ICU::i18n Threads::Threads ${json})
# With what a problem that is compiled in needs.
crosscheck_library(engine SOURCES crosscheck/linked/*.cpp bench/*.cpp LINKS crosscheck::core)

crosscheck_library(property SOURCES crosscheck/property/*.cpp LINKS crosscheck::engine rapidcheck)

# All that `stress` needs, which is what the first command builds.
set(of_stress crosscheck/spec/scoring.cpp crosscheck/spec/with_statement.cpp crosscheck/report/charts.cpp
  crosscheck/report/check_report.cpp crosscheck/report/markup.cpp crosscheck/report/slow_report.cpp)
set(of_slow crosscheck/stress/slow.cpp crosscheck/stress/slow_problem.cpp)
crosscheck_library(stress
  SOURCES crosscheck/run/*.cpp crosscheck/run/languages/*.cpp crosscheck/draws/*.cpp crosscheck/traced/*.cpp
          crosscheck/statement/*.cpp crosscheck/checktestdata/*.cpp crosscheck/helpers/*.cpp
          crosscheck/makers/*.cpp crosscheck/slow/*.cpp crosscheck/stress/*.cpp ${of_stress}
          cli/command_line/*.cpp cli/stress/*.cpp
  EXCEPT ${of_slow}
  LINKS crosscheck::core $<BUILD_INTERFACE:CLI11::CLI11> LibXml2::LibXml2 ${CROSSCHECK_GMP})
crosscheck_embed("${PROJECT_BINARY_DIR}/generated/embedded.cpp"
  crosscheck/report/*.css crosscheck/report/*.js crosscheck/runtime/*.c crosscheck/runtime/*.h
  crosscheck/runtime/*.cc crosscheck/runtime/*.java crosscheck/runtime/*.js crosscheck/runtime/*.py
  crosscheck/scaffold/*)
target_sources(crosscheck_stress PRIVATE "${PROJECT_BINARY_DIR}/generated/embedded.cpp")

# Its target has had two names, and a build that links ours may find another version.
set(yaml "$<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>")
crosscheck_library(commands
  SOURCES crosscheck/spec/*.cpp crosscheck/spec/formats/*.cpp crosscheck/mutation/*.cpp crosscheck/suite/*.cpp
          ${of_slow} crosscheck/report/*.cpp
          fuzz/examine.cpp fuzz/fuzzer.cpp fuzz/properties.cpp fuzz/sampler.cpp fuzz/campaign/*.cpp
          bench/driver/*.cpp verify/*.cpp cli/*.cpp
  EXCEPT ${of_stress}
  LINKS crosscheck::stress crosscheck::property pugixml::pugixml tomlplusplus::tomlplusplus ${yaml})

foreach(target crosscheck_stress crosscheck_commands)
  target_compile_definitions(${target} PRIVATE CROSSCHECK_VERSION="${PROJECT_VERSION}")
  # Little here is hot, and the first build should be quick.
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  target_precompile_headers(${target} PRIVATE <algorithm> <any> <future> <ranges> <regex> <set> <fmt/ranges.h>
    [["crosscheck/engine/task.hpp"]] [["crosscheck/run/program.hpp"]] [["crosscheck/spec/problem_spec.hpp"]]
    [["crosscheck/system/json.hpp"]])
  crosscheck_compile_by_folder(${target} "/(main|parser|embedded)\\.cpp$")
endforeach()
# A program that has no list of problems must be able to leave out the registry and its users.
foreach(target crosscheck_core crosscheck_engine)
  crosscheck_compile_by_folder(${target} "/(registry|solver_finding|diagnosis|junk_heap|format|encoding|pattern)\\.cpp$")
endforeach()

# Each of these holds the entry point of a helper program.
crosscheck_library(bench SOURCES bench/programs/benchmarks.cpp
  LINKS crosscheck::engine benchmark::benchmark)
foreach(target crosscheck_instruction_sets crosscheck_core crosscheck_engine crosscheck_bench)
  crosscheck_share_objects(${target})
endforeach()
crosscheck_library(counted SOURCES bench/programs/counted.cpp
  LINKS crosscheck::engine)
crosscheck_library(fuzz_state SOURCES fuzz/targets/state.cpp fuzz/targets/operands.cpp
  LINKS crosscheck::engine)
crosscheck_library(fuzz_differential SOURCES fuzz/targets/differential.cpp
  LINKS crosscheck::fuzz_state)
crosscheck_library(fuzz_reader SOURCES fuzz/targets/reader.cpp LINKS crosscheck::fuzz_state)

crosscheck_find_instruments()
if(CROSSCHECK_CAN_FUZZ)
  crosscheck_library(sanitized_input SOURCES crosscheck/input/*.cpp crosscheck/text/encoding.cpp
    LINKS fmt::fmt ICU::uc ICU::i18n)
  crosscheck_instrument(crosscheck_sanitized_input guided)
  # A reader's comparisons are many, and say nothing of a solver.
  target_compile_options(crosscheck_sanitized_input PRIVATE -fno-sanitize-coverage=trace-cmp)
endif()
