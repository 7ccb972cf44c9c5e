// Shrinks an input by its text alone, wherever it came from.
#pragma once

#include "crosscheck/helpers/built_problem.hpp"

namespace crosscheck {

// The recipe of an input that only its own shape and the reference vouch for.
inline constexpr const char* inferred_recipe = "inferred";
// The same, where what it was shrunk from was in doubt already.
inline constexpr const char* doubted_recipe = "doubted";

// What a learnt format can add. Either may be missing.
struct FormatHelp {
  std::function<std::optional<std::string>(std::int64_t size, Choices&)> sample = {};
  // For an input that only a guess vouches for. It takes the validators' place.
  std::function<bool(const std::string&)> allows = {};
};

// With the spec's validators if all of them run. Otherwise it keeps to what `start` and the samples
// show, and the reference must read each input to its end and run clean. Returns as a Reducer does.
std::string shrink_by_text(BuiltProblem& problem, const std::vector<std::string>& samples,
                           const Case& start, const Fails& fails, const IsOver& is_over,
                           const FormatHelp& help = {});

}  // namespace crosscheck
