# The installed tree, the CMake package, and CPack. Paths are relative, so the tree can be moved.
# programs.cmake installs the programs.

include(CMakePackageConfigHelpers)

# The build folder gets the same package, so that `new` works before anything is installed.
set(package lib/cmake/crosscheck)
get_property(libraries GLOBAL PROPERTY CROSSCHECK_LIBRARIES)
install(TARGETS ${libraries} EXPORT crosscheck ARCHIVE DESTINATION lib/crosscheck)
install(EXPORT crosscheck NAMESPACE crosscheck:: FILE targets.cmake DESTINATION ${package})
export(EXPORT crosscheck NAMESPACE crosscheck:: FILE "${PROJECT_BINARY_DIR}/${package}/targets.cmake")
# Unlike the installed libraries, those in the build folder still name their header-only packages.
file(CONFIGURE OUTPUT ${package}/build-dependencies.cmake @ONLY CONTENT [[
find_dependency(CLI11 HINTS "@CLI11_DIR@")
find_dependency(nlohmann_json HINTS "@nlohmann_json_DIR@")
]])
write_basic_package_version_file("${PROJECT_BINARY_DIR}/${package}/crosscheck-config-version.cmake"
  COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/${package}/crosscheck-config-version.cmake" DESTINATION ${package})
foreach(file crosscheck-config add_problem instruments programs scan_includes)
  configure_file(cmake/${file}.cmake ${package}/${file}.cmake COPYONLY)
  install(FILES cmake/${file}.cmake DESTINATION ${package})
endforeach()

install(DIRECTORY crosscheck/input crosscheck/problem crosscheck/property crosscheck/system crosscheck/text
  DESTINATION include/crosscheck/crosscheck FILES_MATCHING PATTERN *.hpp)
install(DIRECTORY problems solvers DESTINATION include/crosscheck
  FILES_MATCHING PATTERN arbitrary.hpp PATTERN problem.hpp PATTERN types.hpp PATTERN solvers.hpp)
install(DIRECTORY corpus DESTINATION share/crosscheck)
# Reports quote the lines that were not reached, and name the commit and the compiler.
install(DIRECTORY reference solvers DESTINATION share/crosscheck/source)
install(DIRECTORY problems DESTINATION share/crosscheck/source FILES_MATCHING PATTERN types.hpp)
set(notes "${PROJECT_BINARY_DIR}/share/crosscheck")
install(CODE "execute_process(COMMAND sh [[${notes}/describe-source]]
  WORKING_DIRECTORY [[${PROJECT_SOURCE_DIR}]] OUTPUT_FILE [[${notes}/commit]] ERROR_QUIET)")
install(FILES "${notes}/commit" "${notes}/compiler" DESTINATION share/crosscheck)
install(DIRECTORY tools/slurm DESTINATION share/crosscheck USE_SOURCE_PERMISSIONS)
install(PROGRAMS tools/bisect.sh DESTINATION share/crosscheck)
install(DIRECTORY docs DESTINATION share/doc/crosscheck)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/crosscheck)
foreach(pair "bash;bash-completion/completions/crosscheck" "zsh;zsh/vendor-completions/_crosscheck"
    "fish;fish/vendor_completions.d/crosscheck.fish")
  list(POP_FRONT pair shell place)
  cmake_path(GET place PARENT_PATH folder)
  cmake_path(GET place FILENAME name)
  install(CODE "execute_process(COMMAND [[$<TARGET_FILE:crosscheck>]] completion ${shell}
    OUTPUT_FILE [[${notes}/${shell}-completion]] COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES "${notes}/${shell}-completion" DESTINATION share/${folder} RENAME ${name})
endforeach()
# For libraries outside the system's folders, such as conda's.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The crosscheck maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Finds the inputs that break a solution to a judge problem, or make it slow.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps finds the libraries. These are the tools that `check`, `fuzz` and `new` start.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "binutils, bubblewrap, g++, libclang-common-19-dev, llvm-19")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang-19, cmake (>= 3.25), default-jdk-headless, libbenchmark-dev, \
libclang-rt-19-dev, libfmt-dev, libgmp-dev, libhwy-dev, libicu-dev, libpugixml-dev, librapidcheck-dev, libtomlplusplus-dev, \
libxml2-dev, libyaml-cpp-dev, make, python3, valgrind")
include(CPack)
