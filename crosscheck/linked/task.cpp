#include "crosscheck/linked/task.hpp"

#include "crosscheck/editor/edits.hpp"
#include "crosscheck/engine/checkers.hpp"

namespace crosscheck {
namespace {

// On a large input the reference would take most of the time, so the solver that `verify` holds to
// it answers first. Where the reference may give up, nothing vouches for that solver.
Answer answer_to(const Problem& problem, const Case& test, bool may_guess) {
  const std::string& text = test.input;
  const AnyInput input = problem.parse(text);
  if (may_guess && text.size() >= 2000 && !problem.reference_may_give_up)
    return {problem.answer(problem.default_solver().solve(input)), true};
  const std::optional<AnyOutcome> outcome = problem.reference(input);
  return outcome ? Answer{problem.answer(*outcome)} : Answer{};
}

}  // namespace

Checker checker_of(const Problem& problem) {
  if (!problem.accepts) return token_checker();
  return [&](const std::string& input, const std::string& expected, const std::string& output) {
    return problem.accepts(problem.parse(input), expected, output) ? std::nullopt
                                                                   : std::optional<std::string>("");
  };
}

Task task_of(const Problem& problem) {
  Task task{problem.name,
            {problem.time_limit, problem.memory_limit_mb},
            std::bind_front(answer_to, std::cref(problem)),
            checker_of(problem),
            format_of(problem),
            std::bind_front(sources_of, std::cref(problem)),
            [&](const std::string& text) { return problem.explain(problem.parse(text)); }};
  task.edit = [format = *task.format](const Case& test, const std::optional<Hint>& hint,
                                      Choices& choices) -> std::optional<Case> {
    std::optional<Draft> draft =
        draft_from_text(format, hint ? hint->applied_to(test.input, choices) : test.input);
    if (draft && !hint) draft = edit_at_random(format, *draft, choices);
    if (!draft) return std::nullopt;
    return Case{std::move(draft->text), "an edit of an input that reached new code"};
  };
  return task;
}

}  // namespace crosscheck
