// A traced validator as templates. Each site has two slots: its numbers or lengths, and its
// letters.
#pragma once

#include "crosscheck/patterns/input_template.hpp"
#include "crosscheck/traced/trace.hpp"

namespace crosscheck {

// They differ in their guesses at the rules that the validator checks by hand. The likeliest is
// first. None has a `vouch`.
std::vector<patterns::InputTemplate> traced_templates(const RunTraced& trace,
                                                      const std::string& source);

}  // namespace crosscheck
