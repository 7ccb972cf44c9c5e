// A traced validator as templates. Each site has two slots: its numbers or lengths, and its
// letters.
#pragma once

#include "crosscheck/patterns/input_template.hpp"
#include "crosscheck/traced/trace.hpp"

namespace crosscheck {

// What the validator calls its value, or else where that first stands. `source` has its lines.
std::string name_of_site(const reading::Site& site, const std::vector<reading::Site>& all,
                         const std::vector<std::string>& source);

// They differ in their guesses at the rules that the validator checks by hand. The likeliest is
// first. None has a `vouch`.
std::vector<patterns::InputTemplate> traced_templates(const RunTraced& trace,
                                                      const std::string& source);

}  // namespace crosscheck
