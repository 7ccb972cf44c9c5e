// The head can first meet the body only on a cell whose row and column each hold a corner of the
// path, or the origin. All other rows and columns can go, as long as the clock counts them.
#include <algorithm>
#include <cstdlib>

#include "reference/snake/heading.hpp"
#include "reference/snake/reference.hpp"

namespace crosscheck::snake::reference {
namespace {

using Axis = std::vector<std::int64_t>;

// Sorts the kept coordinates, and returns the place of 0 among them.
int put_in_order(Axis& axis) {
  std::ranges::sort(axis);
  axis.erase(std::unique(axis.begin(), axis.end()), axis.end());
  return static_cast<int>(std::ranges::find(axis, 0) - axis.begin());
}

}  // namespace

Outcome walk_compressed(const Input& input) {
  Axis xs{-input.limit - 1, 0, input.limit + 1};
  Axis ys = xs;
  Heading heading;
  std::int64_t corner_x = 0;
  std::int64_t corner_y = 0;
  for (const Turn& turn : input.turns) {
    xs.push_back(corner_x += std::int64_t{heading.x} * turn.steps);
    ys.push_back(corner_y += std::int64_t{heading.y} * turn.steps);
    heading = heading.turned(turn.side);
  }
  int column = put_in_order(xs);
  int row = put_in_order(ys);
  std::vector<bool> body(xs.size() * ys.size());

  heading = {};
  auto turn = input.turns.begin();
  std::int64_t second = 0;
  std::int64_t second_of_last_turn = 0;
  for (;;) {
    body[row * xs.size() + column] = true;
    second += std::abs(xs[column + heading.x] - xs[column]);
    second += std::abs(ys[row + heading.y] - ys[row]);
    column += heading.x;
    row += heading.y;
    const int x = static_cast<int>(xs[column]);
    const int y = static_cast<int>(ys[row]);
    if (std::abs(x) > input.limit || std::abs(y) > input.limit) return {second, x, y, Cause::wall};
    if (body[row * xs.size() + column]) return {second, x, y, Cause::body};
    if (turn != input.turns.end() && second - second_of_last_turn == turn->steps) {
      heading = heading.turned(turn->side);
      ++turn;
      second_of_last_turn = second;
    }
  }
}

}  // namespace crosscheck::snake::reference
