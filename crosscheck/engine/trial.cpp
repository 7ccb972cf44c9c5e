#include "crosscheck/engine/trial.hpp"

#include "crosscheck/engine/judgement.hpp"
#include "crosscheck/system/process.hpp"

namespace crosscheck {

Trial try_case(const Task& task, Subject& subject, Case& test, Manner manner) {
  if (!test.answer && !subject.is_linked()) test.answer = task.oracle(test.input, true);
  Trial trial{subject.run(test, manner), {}};
  // A kill from outside says nothing about the subject. One that kills itself will do so again.
  if (trial.run.ending == Ending::died ||
      (trial.run.ending == Ending::exited && was_killed(trial.run.status))) {
    trial.run = subject.run(test, manner);
  }
  trial.failure = failure_of(task, test, trial.run);
  if (trial.failure && test.answer && test.answer->is_guess) {
    const Answer sure = task.oracle(test.input, false);
    test.answer = Answer{sure.text ? sure.text : test.answer->text};
    trial.failure = failure_of(task, test, trial.run);
  }
  return trial;
}

}  // namespace crosscheck
