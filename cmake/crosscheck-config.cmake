# Gives crosscheck::solvers, and crosscheck_add_problem().

include(CMakeFindDependencyMacro)
foreach(crosscheck_dependency benchmark fmt hwy Iconv rapidcheck Threads)
  find_dependency(${crosscheck_dependency})
endforeach()
include("${CMAKE_CURRENT_LIST_DIR}/build-dependencies.cmake" OPTIONAL)

include("${CMAKE_CURRENT_LIST_DIR}/targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/add_problem.cmake")
