// What a compiled problem gives the search for slow inputs.
#pragma once

#include "crosscheck/patterns/input_template.hpp"
#include "crosscheck/problem/problem.hpp"

namespace crosscheck {

// The problem must outlive all of these.
Case full_size_case(const Problem& problem, Choices& choices);
// From so many generated inputs of full size.
std::vector<patterns::InputTemplate> templates_of(const Problem& problem, int count,
                                                  Choices& choices);
// A valid input that may cost more than this one.
std::optional<Case> intensified(const Problem& problem, const std::string& text, Choices& choices);

}  // namespace crosscheck
