// Shrinks an input by editing the draws that made it. Simpler means fewer bytes, and then earlier
// in the alphabet.
#pragma once

#include "crosscheck/draws/steering.hpp"
#include "crosscheck/editor/shrinker.hpp"

namespace crosscheck {

// Offers `fails` ever simpler samples. `start` needs its log to be edited. Without that, or with
// an obstacle, all it can do is make new inputs and keep the simplest that fails.
void shrink_draws(const Generate& generate, const Steering& steering, Sample start,
                  const std::function<bool(const Sample&)>& fails, const IsOver& is_over);

}  // namespace crosscheck
