// The one shrinker, for linked solvers, outside programs and RapidCheck.
#pragma once

#include <functional>

#include "crosscheck/editor/draft.hpp"

namespace crosscheck {

using StillFails = std::function<bool(const Draft&)>;
using IsOver = std::function<bool()>;

// The simplest valid input found that still fails. It ends at a fixed point, or when `is_over`
// says so. Given the time, the result depends on the input alone.
std::string shrink(const Format& format, const std::string& text, const StillFails& still_fails,
                   const IsOver& is_over);

}  // namespace crosscheck
