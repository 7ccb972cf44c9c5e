#include <fmt/format.h>

#include <algorithm>

#include "problems/snake/problem.hpp"
#include "reference/snake/reference.hpp"

namespace crosscheck::snake {
namespace {

Snake::Scope scope(int limit, int turns, int steps) {
  return {fmt::format("L ≤ {}, N ≤ {}, t ≤ {}", limit, turns, steps), [=](Choices& choices) {
            const int count = choices.pick(0, turns);
            Input input{choices.pick(1, limit), std::vector<Turn>(count)};
            for (Turn& turn : input.turns) {
              turn = {choices.pick(1, steps), choices.one_of({Side::left, Side::right})};
            }
            return input;
          }};
}

bool walks_agree(SweepLog& log, const Input& input) {
  const std::string text = Snake::write(input);
  log.begin(text, 1);
  log.enter("reference");
  const Outcome literal = reference::walk_literally(input);
  const Outcome compressed = reference::walk_compressed(input);
  if (literal != compressed) log.fail(text, Snake::describe(literal), Snake::describe(compressed));
  return literal == compressed;
}

Sweep walks_agree_on(const Snake::Scope& small) {
  return {"compressed walk equals literal, " + small.name, true, [=](SweepLog& log, Choices&) {
            Enumerator choices;
            while (walks_agree(log, small.draw(choices)) && choices.advance()) {
            }
          }};
}

Sweep walks_agree_at_random(int cases) {
  constexpr int largest_board = 2500;
  return {fmt::format("compressed walk equals literal, L ≤ {}", largest_board), false,
          [=](SweepLog& log, Choices& choices) {
            for (int done = 0; done < cases;) {
              const Input input = Snake::generate(choices, choices.skewed(1, max_turns));
              if (input.limit > largest_board) continue;
              if (!walks_agree(log, input)) return;
              ++done;
            }
          }};
}

}  // namespace

std::vector<Snake::Scope> Snake::scopes(double depth) {
  if (depth < 0.5) return {scope(2, 5, 4)};
  if (depth < 5) return {scope(3, 6, 4), scope(2, 9, 2)};
  return {scope(3, 7, 4), scope(3, 11, 2)};
}

std::vector<Sweep> Snake::sweeps(double depth) {
  return {walks_agree_on(depth < 0.5 ? scope(2, 4, 4) : scope(3, 5, 4)),
          walks_agree_at_random(std::max(1, static_cast<int>(std::min(depth * 1000, 1e9))))};
}

}  // namespace crosscheck::snake
