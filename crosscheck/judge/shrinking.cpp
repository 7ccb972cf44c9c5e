#include "crosscheck/engine/shrinker.hpp"
#include "crosscheck/judge/hunt.hpp"
#include "crosscheck/system/signals.hpp"

namespace crosscheck {

Counterexample shrunk(const Problem& problem, const Program& program, const Counterexample& first,
                      double seconds) try {
  const Fault& fault = first.fault;
  // A slow program is slow because its input is large. Only an endless loop survives shrinking, and
  // that can be told with a far shorter limit.
  const bool is_slow = fault.verdict == "TLE";
  if (is_slow && first.test.input.size() > 2000) return first;
  if (is_slow || fault.verdict == "MLE" || fault.verdict == "OLE") seconds /= 3;

  Tester tester(program);
  std::vector<Counterexample> steps;
  const auto still_fails = [&](const Draft& draft) {
    const std::optional<AnyOutcome> outcome = problem.reference(draft.input);
    if (!outcome) return false;
    const std::string expected = problem.answer(*outcome);
    const std::optional<Fault> seen =
        tester.suspect({draft.text, expected, fault.under_sanitizers}, is_slow ? 0.05 : 1);
    if (!seen || seen->verdict != fault.verdict) return false;
    steps.push_back({{draft.text, first.test.kind}, expected, *seen});
    return true;
  };
  shrink(problem, first.test.input, still_fails, seconds);

  // The last steps may sit on the edge of a limit, or rest on a warm host's quirk.
  for (std::size_t count = steps.size(); count > 0; count = is_slow ? 0 : count / 2) {
    Counterexample& step = steps[count - 1];
    const std::optional<Fault> confirmed =
        tester.confirm({step.test.input, step.expected, fault.under_sanitizers});
    if (!confirmed || confirmed->verdict != fault.verdict) continue;
    step.fault = *confirmed;
    return step;
  }
  return first;
} catch (const Interrupted&) {
  return first;
}

}  // namespace crosscheck
