// No file that looks like a test is passed over without a word.
#pragma once

#include "crosscheck/spec/problem_spec.hpp"
#include "crosscheck/spec/tree.hpp"

namespace crosscheck {

// Adds to what the spec leaves out, for the files below `top`.
void name_unused_tests(ProblemSpec& spec, const Tree& tree, const Path& top);

}  // namespace crosscheck
