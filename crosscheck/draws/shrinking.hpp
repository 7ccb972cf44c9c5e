#pragma once

#include "crosscheck/draws/steering.hpp"
#include "crosscheck/shrink/smallest.hpp"

namespace crosscheck {

// Shrinks by one generator. If its draws are not ours, it can only try new inputs.
void shrink_draws(Smallest& smallest, const Generate& generate, const Steering& steering,
                  Sample start, const std::function<bool(const Sample&)>& fails,
                  bool is_thorough = true);

// Random changes to the draws behind an input. The generator then makes another valid input of
// them.
// `sample` has a log with at least one draw.
Script changed_draws(const Sample& sample, const std::optional<Hint>& hint, Choices& choices);

// Some of the draws get values that they may not have had, which parts those that were equal.
Script scattered_draws(const Sample& sample, Choices& choices);

}  // namespace crosscheck
