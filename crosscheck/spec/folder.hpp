// Reads a problem folder, in whichever format it is.
#pragma once

#include "crosscheck/spec/problem_spec.hpp"

namespace crosscheck {

// Whether programs and a statement that lie among plain tests are the problem's own. To a
// contestant, such a program is the one in doubt.
enum class LooseFiles : bool { ignored, used };

// It runs nothing and writes nothing. Throws UsageError if the folder is of no known format, is
// damaged or is refused, and HarnessError for a kind of problem that we cannot judge.
ProblemSpec read_folder(const Path& folder, LooseFiles loose = LooseFiles::ignored);

// Null unless the file is one of the folder's solutions.
const Solution* solution_at(const ProblemSpec& spec, const Path& file);

}  // namespace crosscheck
