// Hands a failure of a compiled problem to the engine, with everything that might be behind it.
#pragma once

#include "crosscheck/engine/triage.hpp"
#include "crosscheck/linked/selection.hpp"

namespace crosscheck {

// The suspects are the selected solvers, a family at a time, or for raw bytes the reader.
std::vector<Finding> examine(const Problem& problem, const Selection& selection,
                             const Finding& seen, const TriageBudget& budget);

// An input to examine that has not been seen to fail.
Finding suspicion(const Problem& problem, std::string input, bool is_raw);

}  // namespace crosscheck
