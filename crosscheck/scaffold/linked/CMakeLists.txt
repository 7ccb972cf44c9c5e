cmake_minimum_required(VERSION 3.25)

# Fuzzing needs clang, so it is preferred unless a compiler was named.
if(NOT DEFINED CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
  find_program(clang NAMES clang++-19 clang++)
  if(clang)
    set(CMAKE_CXX_COMPILER "${clang}")
  endif()
endif()
project(my_problem LANGUAGES CXX)

find_package(crosscheck REQUIRED HINTS "@PREFIX@")
crosscheck_add_problem(@NAME@
  HEADER problem.hpp
  TYPE MyProblem
  CORPUS corpus
  SOLVERS solver.cpp
  REFERENCE reference.cpp
  SANITIZED reader.cpp
  SOURCES generator.cpp)
