// The one way to try a case.
#pragma once

#include "crosscheck/engine/finding.hpp"

namespace crosscheck {

struct Trial {
  Run run;
  std::optional<Finding> failure;
};

// Only a step on the way to a smaller input may fail on the word of a guessed answer.
enum class Proof : bool { sure_answer, any_answer };

// Asks the oracle, runs the subject, and judges the run. The case keeps the answer for next time.
Trial try_case(const Task& task, Subject& subject, Case& test, RunMode mode,
               Proof proof = Proof::sure_answer);

}  // namespace crosscheck
