#include <cstdlib>

#include "reference/snake/heading.hpp"
#include "reference/snake/reference.hpp"

namespace crosscheck::snake::reference {

Outcome walk_literally(const Input& input) {
  const std::size_t width = 2 * static_cast<std::size_t>(input.limit) + 1;
  std::vector<bool> body(width * width);
  const auto cell = [&](int x, int y) { return body[(y + input.limit) * width + x + input.limit]; };

  int x = 0;
  int y = 0;
  Heading heading;
  auto turn = input.turns.begin();
  int steps_since_turn = 0;
  for (std::int64_t second = 1;; ++second) {
    cell(x, y) = true;
    x += heading.x;
    y += heading.y;
    if (std::abs(x) > input.limit || std::abs(y) > input.limit) return {second, x, y, Cause::wall};
    if (cell(x, y)) return {second, x, y, Cause::body};
    if (turn != input.turns.end() && ++steps_since_turn == turn->steps) {
      heading = heading.turned(turn->side);
      ++turn;
      steps_since_turn = 0;
    }
  }
}

Outcome solve(const Input& input) {
  constexpr int largest_literal_board = 200;
  return input.limit <= largest_literal_board ? walk_literally(input) : walk_compressed(input);
}

}  // namespace crosscheck::snake::reference
