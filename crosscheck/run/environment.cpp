#include "crosscheck/run/environment.hpp"

#include <algorithm>
#include <initializer_list>

#include "crosscheck/text/lists.hpp"

namespace crosscheck {
namespace {

using Names = std::initializer_list<std::string_view>;

bool is_among(std::string_view name, Names names) { return contains(names, name); }

bool starts_like(std::string_view name, Names prefixes) {
  return std::ranges::any_of(prefixes, [&](auto prefix) { return name.starts_with(prefix); });
}

}  // namespace

bool reaches_programs(std::string_view name) {
  return is_among(name, {"PATH", "HOME", "LD_LIBRARY_PATH", "PYTHONHOME"}) ||
         (name.starts_with("CROSSCHECK_") && name != "CROSSCHECK_SERVE" &&
          name != "CROSSCHECK_STAND_INS");
}

bool reaches_compilers(std::string_view name) {
  return reaches_programs(name) ||
         is_among(name, {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH",
                         "COMPILER_PATH", "GCC_EXEC_PREFIX"}) ||
         starts_like(name, {"NIX_", "CONDA_"});
}

bool reaches_commands(std::string_view name) {
  if (is_among(name, {"PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE"})) return true;
  return !starts_like(name, {"PYTHON", "MALLOC_", "_STDBUF_"}) && !name.ends_with("SAN_OPTIONS") &&
         !is_among(name, {"JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "NODE_OPTIONS",
                          "RUBYOPT", "PERL5OPT", "GLIBC_TUNABLES", "LD_PRELOAD"});
}

}  // namespace crosscheck
