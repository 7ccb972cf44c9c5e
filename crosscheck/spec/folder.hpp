// Reads a problem folder, in whichever format it is.
#pragma once

#include "crosscheck/spec/problem_spec.hpp"

namespace crosscheck {

// It runs nothing and writes nothing. Throws UsageError if the folder is of no known format, is
// damaged or is refused, and HarnessError for a kind of problem that we cannot judge.
ProblemSpec read_folder(const Path& folder);

// Null unless the file is one of the folder's solutions.
const Solution* solution_at(const ProblemSpec& spec, const Path& file);

// A program's name, without the folder's if it is in there.
std::string name_within(const ProblemSpec& spec, const std::string& program);

}  // namespace crosscheck
