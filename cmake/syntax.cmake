# crosscheck-syntax parses C and C++ for `suite`. It is a program of its own, so that no other command
# has to load libclang.

# The one that came with the compiler goes first, since conda's cannot link the system's.
file(REAL_PATH "${CMAKE_CXX_COMPILER}" compiler)
cmake_path(GET compiler PARENT_PATH tools)
cmake_path(GET tools PARENT_PATH toolchain)
find_path(CROSSCHECK_LIBCLANG_INCLUDE clang-c/Index.h HINTS "${toolchain}/include" /usr/lib/llvm-19/include)
find_library(CROSSCHECK_LIBCLANG NAMES clang-19 clang NAMES_PER_DIR HINTS "${toolchain}/lib" /usr/lib/llvm-19/lib)
if(NOT (CROSSCHECK_LIBCLANG_INCLUDE AND CROSSCHECK_LIBCLANG))
  message(STATUS "crosscheck: mutants of C and C++ are left out, since they need libclang")
  return()
endif()

add_executable(crosscheck-syntax crosscheck/mutation/programs/syntax.cpp)
target_compile_features(crosscheck-syntax PRIVATE cxx_std_20)
target_include_directories(crosscheck-syntax SYSTEM PRIVATE "${CROSSCHECK_LIBCLANG_INCLUDE}")
target_link_libraries(crosscheck-syntax PRIVATE "${CROSSCHECK_LIBCLANG}")
install(TARGETS crosscheck-syntax DESTINATION bin)
# That target is made when this folder ends.
cmake_language(DEFER CALL add_dependencies crosscheck-programs crosscheck-syntax)
