#include "bench/climb.hpp"

#include <algorithm>

#include "crosscheck/editor/edits.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/system/clock.hpp"
#include "crosscheck/system/signals.hpp"

namespace crosscheck {
namespace {

// Gives one field a new value in a stretch of the records. One number alone seldom shows in the
// cost.
std::optional<Draft> edit_in_bulk(const Format& format, const Draft& draft, Choices& choices) {
  std::vector<Token> tokens = draft.document.tokens;
  const std::size_t first = choices.pick(0, tokens.size() - 1);
  const Token model = tokens[first];
  const std::int64_t value = choices.one_of(
      {model.value, choices.skewed(model.low, model.high), choices.pick(model.low, model.high)});
  const std::size_t length = choices.skewed(1, tokens.size());
  for (std::size_t i = 0; i < length; ++i) {
    Token& token = tokens[(first + i) % tokens.size()];
    if (token.field == model.field && !token.is_count) token.value = value;
  }
  return draft_from_tokens(format, tokens);
}

std::optional<Draft> next_try(const Problem& problem, const std::optional<Draft>& best,
                              Choices& choices) {
  const Format format = format_of(problem);
  switch (best ? choices.pick(0, 5) : 0) {
    case 0: return draft_from_text(format, format.generate(choices, problem.max_size));
    case 1: return edit_at_random(format, best.value(), choices);
    case 2: return edit_in_bulk(format, best.value(), choices);
    default:
      return draft_from_text(
          format, problem.write(problem.intensify(problem.parse(best.value().text), choices)));
  }
}

double seconds_for(const AnySolver& solver, const AnyInput& input) {
  const double before = cpu_seconds();
  solver.run(input);
  return cpu_seconds() - before;
}

// The machine's speed drifts, so the two take turns, and the challenger must win every time.
bool is_slower(const AnySolver& solver, const AnyInput& challenger, const AnyInput& holder) {
  constexpr int rounds = 5;
  for (int round = 0; round < rounds; ++round) {
    if (seconds_for(solver, challenger) < 1.01 * seconds_for(solver, holder)) return false;
  }
  return true;
}

}  // namespace

SlowestInput climb(const Problem& problem,
                   const std::function<std::uint64_t(const AnyInput&)>& cost, Choices& choices,
                   double seconds) {
  constexpr int fresh_starts = 12;
  const Stopwatch elapsed;
  SlowestInput slowest;
  std::optional<Draft> best;
  while (elapsed.seconds() < seconds && stop_signal() == 0) {
    std::optional<Draft> draft = slowest.tried < fresh_starts ? next_try(problem, {}, choices)
                                                              : next_try(problem, best, choices);
    if (!draft || draft->text == slowest.text) continue;
    ++slowest.tried;
    // Equal costs are accepted too, to drift across level ground.
    if (const std::uint64_t spent = cost(problem.parse(draft->text)); spent >= slowest.cost) {
      slowest.cost = spent;
      slowest.text = draft->text;
      best = std::move(draft);
    }
  }
  return slowest;
}

SlowestInput climb_by_clock(const Problem& problem, const AnySolver& solver,
                            const std::string& start, Choices& choices, double seconds) {
  const Stopwatch elapsed;
  SlowestInput slowest{start};
  std::optional<Draft> best = draft_from_text(format_of(problem), start);
  while (best && elapsed.seconds() < seconds && stop_signal() == 0) {
    std::optional<Draft> draft = next_try(problem, best, choices);
    if (!draft || draft->text == slowest.text) continue;
    ++slowest.tried;
    if (!is_slower(solver, problem.parse(draft->text), problem.parse(best->text))) continue;
    slowest.text = draft->text;
    best = std::move(draft);
  }
  return slowest;
}

}  // namespace crosscheck
