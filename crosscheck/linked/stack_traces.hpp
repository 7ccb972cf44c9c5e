#pragma once

#include <string>

namespace crosscheck {

// A sanitizer's or Valgrind's report without the frames that only lead from the harness to a
// solver, which would push the rest out of sight.
std::string without_plumbing(const std::string& report);

}  // namespace crosscheck
