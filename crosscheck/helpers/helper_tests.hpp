// A folder's tests of its own validators and checkers.
#pragma once

#include "crosscheck/helpers/built_problem.hpp"

namespace crosscheck {

// Those on which a helper does not say what it should.
std::vector<InvalidTest> failed_helper_tests(BuiltProblem& problem);

}  // namespace crosscheck
