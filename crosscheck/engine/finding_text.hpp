// The parts of a finding, ready to print.
#pragma once

#include "crosscheck/engine/finding.hpp"
#include "crosscheck/engine/notes.hpp"

namespace crosscheck {

// The input, expected and got. A large input is cut short, unless it could not be saved.
std::string counterexample_text(const Finding& finding);

// For a finding that did not fail every time.
Note how_often(const Finding& finding);

// Whether the input is as small as shrinking could make it, and if not, why.
std::string how_shrunk(const Finding& finding, const Finding& first_seen);

// What happens on the input, if that is valid and small enough to follow.
std::optional<Story> story_of(const Task& task, const Finding& finding);

}  // namespace crosscheck
