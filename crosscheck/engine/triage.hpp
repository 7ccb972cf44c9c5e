// Turns a suspect input into confirmed, shrunk findings. Every attempt runs in a new process.
#pragma once

#include "crosscheck/engine/finding.hpp"
#include "crosscheck/engine/selection.hpp"

namespace crosscheck {

// One finding for each family of solvers that fails on this valid input.
std::vector<Finding> triage(const Problem& problem, const Subjects& subjects,
                            const std::string& input, double seconds_to_shrink);

}  // namespace crosscheck
