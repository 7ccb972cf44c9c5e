// The parts of a finding, ready to print.
#pragma once

#include "crosscheck/engine/finding.hpp"

namespace crosscheck {

// The input, expected and got. A large input is cut short, unless it could not be saved.
std::string counterexample_text(const Finding& finding);

// "It failed in 2 of 600 runs on this input…", or nothing if it failed every time.
std::string how_often(const Finding& finding);

// Whether the input is as small as shrinking could make it, and if not, why.
std::string how_shrunk(const Finding& finding, const Finding& first_seen);

// What happens on the input, if that is valid and small enough to follow.
std::optional<Story> story_of(const Task& task, const Finding& finding);

}  // namespace crosscheck
