#include "crosscheck/engine/trial.hpp"

#include "crosscheck/engine/judgement.hpp"

namespace crosscheck {

Trial try_case(const Task& task, Subject& subject, Case& test, Manner manner, Proof proof) {
  if (!test.answer && !subject.is_linked()) test.answer = task.oracle(test, true);
  Trial trial{subject.run(test, manner), {}};
  if (trial.run.was_ended_from_outside()) trial.run = subject.run(test, manner);
  trial.failure = failure_of(task, test, trial.run);
  if (trial.failure && test.answer && test.answer->is_guess && proof == Proof::sure_answer) {
    test.answer->is_guess = false;
    const Answer sure = task.oracle(test, false);
    const bool has_other_room = sure.room != test.answer->room;
    if (!sure.text || (sure.text == test.answer->text && !has_other_room)) return trial;
    test.answer = sure;
    if (has_other_room) trial.run = subject.run(test, manner);
    trial.failure = failure_of(task, test, trial.run);
  }
  return trial;
}

}  // namespace crosscheck
