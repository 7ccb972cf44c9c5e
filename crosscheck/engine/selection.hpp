// What is under test: a problem's solvers, some of them, or a planted fault in their place.
#pragma once

#include <string>
#include <vector>

#include "crosscheck/problem/problem.hpp"

namespace crosscheck {

// An array has one address, by which a trace can name it.
inline constexpr char reference_name[] = "reference";

struct Selection {
  // A mutant's name, "control", or nothing.
  std::string mutant = {};
  // Names of solvers. One without a variant stands for all its variants; none stands for all.
  std::vector<std::string> solvers = {};
};

using Subjects = std::vector<const AnySolver*>;

// Empty if the problem has nothing by these names.
Subjects subjects_of(const Problem& problem, const Selection& selection);

// The problems that have something to test. Throws UsageError for a name that none of them knows.
Problems problems_with(const Problems& problems, const Selection& selection);

// Without repeats, in order.
std::vector<std::string> families_of(const Subjects& subjects);

}  // namespace crosscheck
