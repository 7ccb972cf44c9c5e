cmake_minimum_required(VERSION 3.25)
project(property LANGUAGES CXX)

find_package(crosscheck REQUIRED)
add_executable(property property.cpp)
target_link_libraries(property PRIVATE crosscheck::snake_problem)
