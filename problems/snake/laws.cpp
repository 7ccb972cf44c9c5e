#include <algorithm>
#include <cstdlib>

#include "problems/snake/path.hpp"
#include "problems/snake/problem.hpp"

namespace crosscheck::snake {
namespace {

using Case = std::optional<Snake::Law::Case>;

Case mirror(Input input, Outcome outcome, Choices& /*choices*/) {
  for (Turn& turn : input.turns) turn.side = other(turn.side);
  outcome.y = -outcome.y;
  return {{input, outcome}};
}

// The fatal run gets a line of its own if it has none, and other lines follow it.
Case change_lines_after_death(Input input, const Outcome& outcome, Choices& choices) {
  const int survived = turns_survived(input, outcome);
  input.turns.resize(survived);
  std::int64_t fatal_steps = outcome.second;
  for (const Turn& turn : input.turns) fatal_steps -= turn.steps;
  if (survived == max_turns || fatal_steps < 1 || fatal_steps > max_steps) return std::nullopt;
  int least = static_cast<int>(fatal_steps);
  for (int lines = choices.skewed(1, max_turns - survived); lines > 0; --lines) {
    const int steps = choices.skewed(std::exchange(least, 1), max_steps);
    input.turns.push_back({steps, any_side(choices)});
  }
  return {{input, outcome}};
}

// The fatal ring lies at L + 1, so that is what scales.
Case scale(Input input, Outcome outcome, Choices& choices) {
  int most = (max_limit + 1) / (input.limit + 1);
  for (const Turn& turn : input.turns) most = std::min(most, max_steps / turn.steps);
  if (most < 2) return std::nullopt;
  const int factor = choices.skewed(2, most);
  input.limit = factor * (input.limit + 1) - 1;
  for (Turn& turn : input.turns) turn.steps *= factor;
  return {
      {input, {outcome.second * factor, outcome.x * factor, outcome.y * factor, outcome.cause}}};
}

}  // namespace

std::vector<Snake::Law> Snake::laws() {
  return {{"mirroring turns", mirror},
          {"lines after death", change_lines_after_death},
          {"scaling the board", scale}};
}

}  // namespace crosscheck::snake
