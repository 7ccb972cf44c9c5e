# Fails if one of SOURCES, a reference, includes one of SOLVERS or any file below solvers/.

cmake_minimum_required(VERSION 3.25)
list(TRANSFORM INCLUDES PREPEND -I)
set(forbidden "")
foreach(solver IN LISTS SOLVERS)
  file(REAL_PATH "${solver}" solver)
  list(APPEND forbidden "${solver}")
endforeach()
file(REAL_PATH solvers solvers_folder)

foreach(source IN LISTS SOURCES)
  # -H prints each included file on a line of its own, after a dot for each level.
  execute_process(COMMAND "${COMPILER}" -std=c++20 ${INCLUDES} -E -H "${source}"
    OUTPUT_QUIET ERROR_VARIABLE listing RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "Cannot list what ${source} includes:\n${listing}")
  endif()
  string(REGEX MATCHALL "\n\\.+ [^\n]+" included "\n${listing}")
  foreach(file IN LISTS included)
    string(REGEX REPLACE "^\n\\.+ " "" file "${file}")
    file(REAL_PATH "${file}" file)
    cmake_path(IS_PREFIX solvers_folder "${file}" is_below_solvers)
    if(is_below_solvers OR file IN_LIST forbidden)
      message(FATAL_ERROR "The reference may share no code with the solvers, but ${source} includes ${file}")
    endif()
  endforeach()
endforeach()
