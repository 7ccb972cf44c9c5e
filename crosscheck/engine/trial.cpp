#include "crosscheck/engine/trial.hpp"

#include <utility>

#include "crosscheck/engine/judgement.hpp"

namespace crosscheck {
namespace {

// In the sanitized build, variables that were never set hold junk, and in the plain one often 0. A
// program that watches the clock or draws random numbers may differ between them for other reasons.
std::optional<Finding> failure_by_junk(const Task& task, Subject& subject, const Case& test,
                                       Run run) {
  constexpr double most_seconds = 0.2;
  constexpr int repeats = 3;
  const RunMode mode = std::exchange(run.mode, {run.mode.start});
  if (run.cpu_seconds > most_seconds) return std::nullopt;
  std::optional<Finding> failure = failure_of(task, test, run);
  if (!failure || failure->verdict != Verdict::WA) return std::nullopt;
  for (int i = 0; i < repeats; ++i) {
    if (failure_of(task, test, subject.run(test, {})) ||
        subject.run(test, mode).output != run.output)
      return std::nullopt;
  }
  failure->verdict = Verdict::RE;
  failure->reason =
      "has undefined behaviour: its answer is wrong if the variables that it never sets hold junk";
  failure->mode = mode;
  return failure;
}

std::optional<Finding> judged(const Task& task, Subject& subject, const Case& test,
                              const Run& run) {
  std::optional<Finding> failure = failure_of(task, test, run);
  if (failure || !run.mode.sanitized || subject.is_linked()) return failure;
  return failure_by_junk(task, subject, test, run);
}

}  // namespace

Trial try_case(const Task& task, Subject& subject, Case& test, RunMode mode, Proof proof) {
  if (!test.answer && !subject.is_linked()) test.answer = task.oracle(test, true);
  Trial trial{subject.run(test, mode), {}};
  if (trial.run.was_ended_from_outside()) trial.run = subject.run(test, mode);
  trial.failure = judged(task, subject, test, trial.run);
  if (trial.failure && test.answer && test.answer->is_guess && proof == Proof::sure_answer) {
    test.answer->is_guess = false;
    const Answer sure = task.oracle(test, false);
    const bool has_other_factors = sure.factors != test.answer->factors;
    if (!sure.text || (sure.text == test.answer->text && !has_other_factors)) return trial;
    test.answer = sure;
    if (has_other_factors) trial.run = subject.run(test, mode);
    trial.failure = judged(task, subject, test, trial.run);
  }
  return trial;
}

}  // namespace crosscheck
