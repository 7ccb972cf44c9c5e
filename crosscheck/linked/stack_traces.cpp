#include "crosscheck/linked/stack_traces.hpp"

#include <sstream>

#include "crosscheck/system/terminal.hpp"

namespace crosscheck {

std::string without_plumbing(const std::string& report) {
  std::string kept;
  std::istringstream lines(report.substr(0, report.find("Shadow bytes around")));
  for (std::string line; std::getline(lines, line);) {
    const bool is_caller = (line.starts_with("    #") && !line.starts_with("    #0 ")) ||
                           mentions(line, {"==    by 0x"});
    const bool has_no_line = mentions(line, {"(BuildId: ", "unity_", " (in /"}) ||
                             (line.starts_with("    #") && line.ends_with(')'));
    if (is_caller &&
        (has_no_line || mentions(line, {"invoke.h:", "std_function.h:", "erase.hpp:"})))
      continue;
    if (!line.starts_with("=====")) kept += line + "\n";
  }
  return std::string(trimmed(kept));
}

}  // namespace crosscheck
