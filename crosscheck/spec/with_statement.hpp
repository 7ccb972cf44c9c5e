#pragma once

#include "crosscheck/spec/problem_spec.hpp"

namespace crosscheck {

// `inputs` are meant to be valid, and help with what the statement leaves open. Where it is clear,
// it is not bent to fit a few of them. Throws UsageError, which names the file.
Statement read_statement_file(const Path& file, const Words& inputs);

// Its samples become tests. A folder keeps its own limits and checkers.
void add_statement(ProblemSpec& spec, const Path& file, Statement statement);

}  // namespace crosscheck
