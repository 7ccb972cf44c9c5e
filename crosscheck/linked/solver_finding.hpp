// A finding about a compiled problem's solver, for people.
#pragma once

#include "crosscheck/engine/finding_text.hpp"

namespace crosscheck {

std::string how_to_replay(const Finding& finding);

// Nothing if this program has no such problem.
std::optional<Story> story_of(const Finding& finding);

// Everything about it, for the terminal.
std::string finding_text(const Finding& finding);

}  // namespace crosscheck
