find_package(GTest REQUIRED)
# The tests start thousands of interpreters, and the system's is built to be a third quicker than most.
find_program(Python3_EXECUTABLE python3 HINTS ENV CONDA_PREFIX /usr PATH_SUFFIXES bin)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*.cpp)
add_executable(crosscheck-tests ${unit_tests})
target_link_libraries(crosscheck-tests PRIVATE GTest::gtest_main crosscheck_fishing_plain
  crosscheck_snake_plain crosscheck::commands)
target_compile_options(crosscheck-tests PRIVATE -O0)
set_target_properties(crosscheck-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
target_precompile_headers(crosscheck-tests PRIVATE <gtest/gtest.h>)
add_test(NAME unit COMMAND crosscheck-tests)

if(CROSSCHECK_CAN_FUZZ)
  file(GLOB readers CONFIGURE_DEPENDS ../crosscheck/grammar/*.cpp ../crosscheck/statement/*.cpp ../crosscheck/checktestdata/*.cpp)
  add_executable(crosscheck-fuzz-statement ../fuzz/targets/statement.cpp ${readers})
  set_target_properties(crosscheck-fuzz-statement PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(crosscheck-fuzz-statement PRIVATE -O0 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
    -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth)
  target_link_options(crosscheck-fuzz-statement PRIVATE -fsanitize=fuzzer,address,undefined)
  target_link_libraries(crosscheck-fuzz-statement PRIVATE crosscheck::engine LibXml2::LibXml2 ${CROSSCHECK_GMP})
endif()

# These drive the built programs, as a user would.
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/cli" cli/test_*.py)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE "^test_|\\.py$" "" name ${script})
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest -v ${script}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/cli")
  set_tests_properties(${name} PROPERTIES TIMEOUT 900
    ENVIRONMENT "CROSSCHECK_BUILD=${PROJECT_BINARY_DIR}")
endforeach()
add_test(NAME conda CONFIGURATIONS conda COMMAND Python3::Interpreter -B -m unittest -v conda_commands
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/cli")
# The longest tests start first.
set_tests_properties(check_faults install mutants verify PROPERTIES COST 100)
set_tests_properties(moods set_ups slow slow_kinds stress_shapes validator_inputs validator_shapes PROPERTIES COST 50)
set_tests_properties(check_alarms folder_formats folder_trust shortcuts statement stress_generators stress_helpers
  stress_languages suite suite_build PROPERTIES COST 20)
set_tests_properties(check_forms check_passes doubt folder_commands guidance nights seeds PROPERTIES COST 10)
# With CROSSCHECK_SEEDS=10, each runs for a quarter of an hour.
set_tests_properties(slow_kinds stress_shapes validator_shapes PROPERTIES TIMEOUT 2400)
set_tests_properties(docs PROPERTIES COST 1000 TIMEOUT 1400)
