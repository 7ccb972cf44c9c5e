// The one shrinker, for solvers and outside programs alike.
#pragma once

#include <functional>

#include "crosscheck/engine/draft.hpp"

namespace crosscheck {

using StillFails = std::function<bool(const Draft&)>;

// The simplest valid input found that still fails. It ends at a fixed point, after `seconds`, or on
// a stop signal. Given the time, the result depends on the input alone.
std::string shrink(const Problem& problem, const std::string& text, const StillFails& still_fails,
                   double seconds);

}  // namespace crosscheck
