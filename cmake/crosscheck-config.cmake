# Gives crosscheck::solvers, and crosscheck_add_problem().

include(CMakeFindDependencyMacro)
foreach(crosscheck_dependency benchmark fmt hwy rapidcheck Threads)
  find_dependency(${crosscheck_dependency})
endforeach()
find_dependency(ICU COMPONENTS uc i18n)
# Only crosscheck_add_problem() links these, so the solvers can be used without them.
foreach(crosscheck_dependency LibXml2 pugixml tomlplusplus yaml-cpp)
  find_package(${crosscheck_dependency} QUIET)
endforeach()
include("${CMAKE_CURRENT_LIST_DIR}/build-dependencies.cmake" OPTIONAL)

include("${CMAKE_CURRENT_LIST_DIR}/targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/add_problem.cmake")
