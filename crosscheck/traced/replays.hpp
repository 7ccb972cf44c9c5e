// Edits of an input that the validator itself carries out. It reads the input's values again, each
// at its own site, so it drops what a smaller count leaves over, makes up what a larger one lacks,
// and brings every number into its range.
#pragma once

#include "crosscheck/problem/choices.hpp"
#include "crosscheck/shrink/smallest.hpp"
#include "crosscheck/traced/trace.hpp"

namespace crosscheck {

// Takes out the items that each count governs, however the input is laid out.
void cut_by_replay(Smallest& least, const RunTraced& trace);
// Lowers each number, and with it those that it bounds.
void lower_by_replay(Smallest& least, const RunTraced& trace);

// With one to three new values. Nothing if that is not valid.
std::optional<std::string> changed_by_replay(const std::string& text, const RunTraced& trace,
                                             Choices& choices);

}  // namespace crosscheck
