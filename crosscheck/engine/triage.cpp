#include "crosscheck/engine/triage.hpp"

#include <algorithm>

#include "crosscheck/engine/isolated.hpp"
#include "crosscheck/engine/shrinker.hpp"
#include "crosscheck/system/signals.hpp"

namespace crosscheck {
namespace {

struct Attempt {
  const Problem& problem;
  Subjects subjects;
  // A solver with stale state is right in a new process, and wrong after other inputs.
  bool after_other_inputs;
  double seconds_per_call;

  std::optional<Finding> on(const std::string& text) const {
    Isolated run(problem, subjects, seconds_per_call, [&](Comparison& c) { compare(c, text); });
    while (!run.wait(0.01)) throw_if_stopped();
    std::optional<Finding> finding = run.finding();
    if (finding && after_other_inputs) {
      finding->detail += "\nThis shows only after other inputs: state is kept between calls.";
    }
    return finding;
  }

  void compare(Comparison& comparison, const std::string& text) const {
    const AnyInput input = problem.parse(text);
    comparison.begin(problem.write(input), 1);
    const std::optional<AnyOutcome> expected = comparison.ask_reference(input);
    if (!expected) return;
    comparison.trace().expected.set(problem.answer(*expected));
    Random random(0);
    const int rounds = after_other_inputs ? 24 : 0;
    for (int round = 0; comparison.all_give(*expected, input) && round < rounds; ++round) {
      // The first round repeats the input itself.
      if (round == 0) continue;
      comparison.trace().warming_up = true;
      const AnyInput other = problem.generate_up_to(random, std::min(problem.max_size, 200));
      for (const AnySolver* solver : subjects) comparison.ask(*solver, other);
      comparison.trace().warming_up = false;
    }
  }
};

Finding shrunk(Attempt attempt, const Finding& first, double seconds) {
  std::erase_if(attempt.subjects, [&](const AnySolver* one) { return one->name != first.solver; });
  Attempt quick = attempt;
  if (first.verdict == "TLE") quick.seconds_per_call /= 100;
  bool answer_differs = first.answer_differs;
  const auto keeps_verdict = [&](const std::optional<Finding>& found) {
    return found && found->key() == first.key() && (found->answer_differs || !answer_differs);
  };
  const auto still_fails = [&](const Draft& draft) {
    const std::optional<Finding> found = quick.on(draft.text);
    if (!keeps_verdict(found)) return false;
    answer_differs = found && found->answer_differs;
    return true;
  };
  try {
    const std::string smallest = shrink(attempt.problem, first.input, still_fails, seconds);
    if (smallest == first.input) return first;
    const std::optional<Finding> confirmed = attempt.on(smallest);
    return confirmed && keeps_verdict(confirmed) ? *confirmed : first;
  } catch (const Interrupted&) {
    return first;
  }
}

}  // namespace

std::vector<Finding> triage(const Problem& problem, const Subjects& subjects,
                            const std::string& input, double seconds_to_shrink) {
  std::vector<Finding> findings;
  for (const bool after_other_inputs : {false, true}) {
    for (const std::string& family : families_of(subjects)) {
      Attempt attempt{problem, subjects, after_other_inputs, hang_seconds(problem)};
      std::erase_if(attempt.subjects, [&](auto* one) { return family_of(one->name) != family; });
      const std::optional<Finding> found = attempt.on(input);
      if (!found) continue;
      findings.push_back(seconds_to_shrink > 0 ? shrunk(attempt, *found, seconds_to_shrink)
                                               : *found);
      if (found->solver == reference_name || stop_signal() != 0) return findings;
    }
    if (!findings.empty()) break;
  }
  return findings;
}

}  // namespace crosscheck
