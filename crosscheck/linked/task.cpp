#include "crosscheck/linked/task.hpp"

#include "crosscheck/engine/checkers.hpp"
#include "crosscheck/linked/compiled_inputs.hpp"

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
    return problem.accepts(problem.parse(input), expected, output) ? std::nullopt : Complaint("");
  };
}

Task task_of(const Problem& problem) {
  const auto inputs = std::make_shared<CompiledInputs>(problem);
  const auto reducer = [&](const Case& start, const Fails& fails, const IsOver& is_over) {
    shrunk(
        problem, start.input, [&](const std::string& text) { return fails({text}, {}); }, is_over);
    return "";
  };
  return {.name = problem.name,
          .limits = {problem.time_limit, problem.memory_limit_mb},
          .oracle = std::bind_front(answer_to, std::cref(problem)),
          .checkers = {checker_of(problem)},
          .parser = parser_of(problem),
          .sources = std::bind_front(&InputMaker::sources, inputs),
          .explain = [&](const std::string& text) { return problem.explain(problem.parse(text)); },
          .reducer = reducer,
          .edit = std::bind_front(&InputMaker::edit, inputs)};
}

}  // namespace crosscheck
