// Tells a read of uninitialized memory from the faults that look like one.
#pragma once

#include "crosscheck/engine/finding.hpp"
#include "crosscheck/problem/problem.hpp"

namespace crosscheck {

// The evidence, if what the solver does on the finding's input depends on memory that it has not
// written. Otherwise nothing.
std::string uninitialized_read(const Problem& problem, Subject& solver, const Finding& finding);

}  // namespace crosscheck
