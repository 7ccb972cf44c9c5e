// The one way to try a case.
#pragma once

#include "crosscheck/engine/finding.hpp"

namespace crosscheck {

// What a run amounts to. Every verdict but CE comes from here.
// More than this is OLE.
std::size_t output_limit(const Case& test, const Limits& limits = {});

// Nothing if the run passed. Without an answer, only a wrong answer goes unnoticed.
std::optional<Finding> failure_of(const Task& task, const Case& test, const Run& run);

// Whether a sanitizer says that the behaviour was undefined, and not just that memory ran out.
bool reports_undefined_behaviour(const std::string& errors);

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
