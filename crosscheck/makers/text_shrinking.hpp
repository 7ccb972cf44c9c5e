// Shrinks an input by its text alone, wherever it came from.
#pragma once

#include "crosscheck/helpers/built_problem.hpp"

namespace crosscheck {

// The recipe of an input that only its own shape and the reference vouch for.
inline constexpr const char* inferred_recipe = "inferred";

// With the spec's validators if all of them run. Otherwise it keeps to what `start` and the samples
// show, and the reference must read each input to its end and run clean. Returns as a Reducer does.
std::string shrink_by_text(BuiltProblem& problem, const std::vector<std::string>& samples,
                           const Case& start, const Fails& fails, const IsOver& is_over);

}  // namespace crosscheck
