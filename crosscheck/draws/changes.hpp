// Random changes to the draws behind an input. The generator then makes another valid input of
// them.
#pragma once

#include "crosscheck/draws/script.hpp"
#include "crosscheck/format/hint.hpp"

namespace crosscheck {

// `sample` has a log with at least one draw.
Script changed_draws(const Sample& sample, const std::optional<Hint>& hint, Choices& choices);

// Some of the draws get values that they may not have had, which parts those that were equal.
Script scattered_draws(const Sample& sample, Choices& choices);

}  // namespace crosscheck
