cmake_minimum_required(VERSION 3.25)
project(range_minimum LANGUAGES CXX)

find_package(crosscheck REQUIRED)
crosscheck_add_problem(range-minimum
  HEADER problem.hpp
  TYPE RangeMinimum
  CORPUS corpus
  SOLVERS sparse_table.cpp
  REFERENCE scan.cpp)
