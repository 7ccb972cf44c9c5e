#pragma once

#include <algorithm>
#include <string>

namespace crosscheck {

// What went wrong, in a few words, from a sanitizer's report or a failed assertion.
inline std::string headline_of(const std::string& report, const std::string& otherwise) {
  for (const std::string marker : {"runtime error: ", "Assertion ", "ERROR: ", "SUMMARY: "}) {
    const std::size_t start = report.find(marker);
    if (start == std::string::npos) continue;
    const std::size_t from = marker.ends_with(": ") ? start + marker.size() : start;
    const std::size_t end = std::min({report.find('\n', from), report.find(" on address", from),
                                      report.find(" on unknown address", from)});
    return report.substr(from, end - from);
  }
  return otherwise;
}

}  // namespace crosscheck
