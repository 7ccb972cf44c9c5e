cmake_minimum_required(VERSION 3.25)
project(card_reader LANGUAGES CXX)

find_package(crosscheck REQUIRED)
crosscheck_add_problem(card-reader
  HEADER problem.hpp
  TYPE CardReader
  CORPUS corpus
  SOLVERS solvers.cpp
  REFERENCE reference.cpp)
