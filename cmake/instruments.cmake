# The ways in which a problem's code is compiled, besides plainly.

include(CheckCXXSourceCompiles)

function(crosscheck_find_instruments)
  set(CMAKE_REQUIRED_FLAGS -fsanitize=fuzzer,address,undefined)
  set(CMAKE_REQUIRED_LINK_OPTIONS ${CMAKE_REQUIRED_FLAGS})
  check_cxx_source_compiles(
    "extern \"C\" int LLVMFuzzerTestOneInput(const char*, unsigned long) { return 0; }"
    CROSSCHECK_CAN_FUZZ)
  if(NOT CROSSCHECK_CAN_FUZZ)
    # The runtime may be installed by the next time.
    unset(CROSSCHECK_CAN_FUZZ CACHE)
  endif()
endfunction()

# sanitized: ASan, UBSan and assertions. guided: those, and the edges and comparisons that steer
# the fuzzer. counted: a counter on every edge.
function(crosscheck_instrument target how)
  if(how STREQUAL "counted")
    target_compile_options(${target} PRIVATE -fprofile-instr-generate -fcoverage-mapping
      -fcoverage-compilation-dir=. "-fcoverage-prefix-map=${CMAKE_CURRENT_SOURCE_DIR}/="
      # What a system header includes is not counted, and Highway's includes our kernels.
      --no-system-header-prefix=hwy/foreach_target.h)
  elseif(NOT how STREQUAL "plain")
    target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all
      -O2 -gline-tables-only -fdebug-compilation-dir=. -UNDEBUG -D_GLIBCXX_ASSERTIONS)
  endif()
  if(how STREQUAL "guided")
    target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
  endif()
endfunction()
