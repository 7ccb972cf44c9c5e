#include "crosscheck/linked/stack_traces.hpp"

#include <cctype>
#include <sstream>

#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// The harness is built without source lines.
bool is_plumbing(const std::string& line) {
  const bool is_by_sanitizer = line.starts_with("    #") && !line.starts_with("    #0 ");
  if (!is_by_sanitizer && !mentions(line, {"==    by 0x"})) return false;
  const bool has_source_line = is_by_sanitizer
                                   ? std::isdigit(static_cast<unsigned char>(line.back())) != 0
                                   : !mentions(line, {" (in /"});
  return !has_source_line ||
         mentions(line, {"invoke.h:", "std_function.h:", "erase.hpp:", "__libc_start"});
}

}  // namespace

std::string without_plumbing(const std::string& report) {
  std::string kept;
  std::istringstream lines(report.substr(0, report.find("Shadow bytes around")));
  for (std::string line; std::getline(lines, line);) {
    if (!is_plumbing(line) && !line.starts_with("=====")) kept += line + "\n";
  }
  return std::string(trimmed(kept));
}

}  // namespace crosscheck
