#include "crosscheck/engine/trial.hpp"

#include "crosscheck/engine/judgement.hpp"

namespace crosscheck {

Trial try_case(const Task& task, Subject& subject, Case& test, Manner manner, Proof proof) {
  if (!test.answer && !subject.is_linked()) test.answer = task.oracle(test.input, true);
  Trial trial{subject.run(test, manner), {}};
  if (trial.run.was_ended_from_outside()) trial.run = subject.run(test, manner);
  trial.failure = failure_of(task, test, trial.run);
  if (trial.failure && test.answer && test.answer->is_guess && proof == Proof::sure_answer) {
    test.answer->is_guess = false;
    const Answer sure = task.oracle(test.input, false);
    if (!sure.text || sure.text == test.answer->text) return trial;
    test.answer = sure;
    trial.failure = failure_of(task, test, trial.run);
  }
  return trial;
}

}  // namespace crosscheck
