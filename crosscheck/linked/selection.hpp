// What is under test: a problem's solvers, some of them, or a planted fault in their place.
#pragma once

#include <string>
#include <vector>

#include "crosscheck/problem/problem.hpp"

namespace crosscheck {

// What a sweep and `solve --solver` call the reference.
inline constexpr char reference_name[] = "reference";

struct Selection {
  // A mutant's name, "control", or nothing.
  std::string mutant = {};
  // Names of solvers. One without a variant stands for all its variants; none stands for all.
  Words solvers = {};
};

using Solvers = std::vector<const AnySolver*>;

// Empty if the problem has nothing by these names.
Solvers solvers_of(const Problem& problem, const Selection& selection);

// The problems that have something to test. Throws UsageError for a name that none of them knows.
Problems problems_with(const Problems& problems, const Selection& selection);

// Without repeats, in order.
Words families_of(const Solvers& solvers);

// The part of `whole` that is of one family.
Selection only(const std::string& family, const Problem& problem, const Selection& whole);

}  // namespace crosscheck
