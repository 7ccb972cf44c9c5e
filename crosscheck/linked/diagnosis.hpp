// Tells a read of uninitialized memory from the faults that look like one.
#pragma once

#include <string>

#include "crosscheck/engine/finding.hpp"
#include "crosscheck/problem/problem.hpp"

namespace crosscheck {

// The evidence, if what the solver does on the finding's input depends on memory that it has not
// written. Otherwise nothing.
std::string uninitialized_read(const Problem& problem, Subject& solver, const Finding& finding);

// A sanitizer's or Valgrind's report without the frames that only lead from the harness to a
// solver, which would push the rest out of sight.
std::string without_plumbing(const std::string& report);

}  // namespace crosscheck
