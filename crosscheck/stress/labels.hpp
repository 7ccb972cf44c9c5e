// Whether a solution did what its label says.
#pragma once

#include "crosscheck/stress/grading.hpp"

namespace crosscheck {

// By the verdicts that it has had so far.
bool meets_label(const Grade& grade);

// What its label says of scores and of single groups, and is not so. Empty if all holds.
std::string unmet_part_of_label(const Grade& grade, const std::vector<SubtaskScore>& scores);

}  // namespace crosscheck
