// The one way to try a case.
#pragma once

#include "crosscheck/engine/finding.hpp"

namespace crosscheck {

struct Trial {
  Run run;
  std::optional<Finding> failure;
};

// Asks the oracle, runs the subject, and judges the run. The case keeps the answer for next time.
Trial try_case(const Task& task, Subject& subject, Case& test, Manner manner);

}  // namespace crosscheck
