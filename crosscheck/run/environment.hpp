// Which of the caller's variables reach a program. A judge has none of them, and some change a
// verdict: with PYTHONUNBUFFERED, output that was never flushed still gets out.
#pragma once

#include <fnmatch.h>

#include "crosscheck/text/lists.hpp"

namespace crosscheck {

inline bool is_among(const std::string& name, std::initializer_list<const char*> globs) {
  return contains(globs, 0, [&](const char* glob) { return fnmatch(glob, name.c_str(), 0); });
}

// For a source file that we build and start: next to none.
inline bool reaches_programs(const std::string& name) {
  return is_among(name, {"PATH", "HOME", "LD_LIBRARY_PATH", "PYTHONHOME", "CROSSCHECK_*"}) &&
         !is_among(name, {"CROSSCHECK_SERVE", "CROSSCHECK_STAND_INS"});
}

// Those, and the ones that say where headers and libraries are.
inline bool reaches_compilers(const std::string& name) {
  return reaches_programs(name) ||
         is_among(name, {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH",
                         "COMPILER_PATH", "GCC_EXEC_PREFIX", "NIX_*", "CONDA_*"});
}

// An executable or a command may need any variable, so it loses only those that tune a runtime.
inline bool reaches_commands(const std::string& name) {
  return is_among(name, {"PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE"}) ||
         !is_among(name, {"PYTHON*", "MALLOC_*", "_STDBUF_*", "*SAN_OPTIONS", "JAVA_TOOL_OPTIONS",
                          "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "NODE_OPTIONS", "RUBYOPT",
                          "PERL5OPT", "GLIBC_TUNABLES", "LD_PRELOAD"});
}

}  // namespace crosscheck
