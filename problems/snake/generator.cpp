// A uniform input dies within a turn or two. So a walk is built to stay alive, from a mix of gaits,
// and is then ended on purpose: on the body, at the wall, or one cell short of either.
#include <algorithm>
#include <cstdlib>

#include "problems/snake/gaits.hpp"
#include "problems/snake/problem.hpp"
#include "problems/snake/tours.hpp"

namespace crosscheck::snake {
namespace {

int any_limit(Choices& choices, int turns) {
  switch (choices.pick(0, 5)) {
    case 0: return choices.skewed(1, turns + 2);
    case 1: return turns / 2 + choices.pick(1, 2 * turns + 4);
    case 2: return choices.skewed(1, max_limit);
    case 3: return max_limit - choices.skewed(0, max_limit / 2);
    default: return max_limit;
  }
}

// Two draws in one argument list would be made in the compiler's order, and a seed would not
// travel.
void go_and_turn(Choices& choices, Walk& walk, std::int64_t steps) {
  walk.go(steps, any_side(choices));
}

// Far from the origin, floats and narrow integers fail. On the border itself, the body and the wall
// are one cell apart, and a run can cross the whole board.
void start_far_out(Choices& choices, Walk& walk, int turns) {
  const int limit = walk.input().limit;
  const Side side = any_side(choices);
  const bool to_border = choices.one_in(2);
  walk.go(to_border ? limit : limit - choices.skewed(0, limit - 1), side);
  if (to_border && turns > 1) walk.go(choices.skewed(1, limit), side);
}

void live(Choices& choices, Walk& walk, int turns) {
  const std::int64_t roomy = std::max(1, walk.input().limit / (turns + 1));
  const int phases = choices.one_in(2) ? 1 : choices.pick(2, 4);
  for (int left = phases; left > 0; --left) {
    const int until = left == 1 ? turns : choices.pick(walk.turns(), turns);
    const std::int64_t stride = choices.skewed(2, 2 * roomy + 2);
    const std::int64_t gap = choices.one_in(2) ? 1 : choices.skewed(1, roomy);
    const auto gait = choices.one_of({tangle, tangle, tangle, spiral_outwards, spiral_inwards,
                                      staircase, serpentine, ragged_serpentine});
    gait({choices, walk, until, stride, gap});
  }
}

// The origin, a corner, or a cell between two corners.
Point any_body_cell(Choices& choices, const Walk& walk) {
  if (walk.turns() == 0 || choices.one_in(6)) return {};
  const int back =
      choices.one_in(2) ? choices.skewed(0, walk.turns() - 1) : choices.pick(0, walk.turns() - 1);
  const Point to = walk.corners()[walk.turns() - back];
  const Point from = walk.corners()[walk.turns() - back - 1];
  if (choices.one_in(2)) return to;
  return {choices.pick(std::min(from.x, to.x), std::max(from.x, to.x)),
          choices.pick(std::min(from.y, to.y), std::max(from.y, to.y))};
}

// Comes level with a cell of the body, or one cell off, and turns to face it.
void line_up(Choices& choices, Walk& walk, int turns) {
  const Point target = any_body_cell(choices, walk);
  const auto ahead = [&] { return (target - walk.head()).dot(walk.heading()); };
  for (int detour = 0; detour < 2 && ahead() < 1 && walk.turns() + 1 < turns; ++detour) {
    const std::int64_t room = walk.to_death(walk.head(), walk.heading()) - 1;
    const Side side = choices.one_in(4) ? any_side(choices) : walk.side_of(target);
    walk.go(std::min(room, choices.skewed(1, walk.reach() + 2)), side);
  }
  walk.go(ahead() + choices.one_of({0, 0, 0, 0, -1, 1}), walk.side_of(target));
}

// Stops just short of what lies ahead, on it, or beyond it.
void run_at_obstacle(Choices& choices, Walk& walk) {
  const std::int64_t fatal = walk.to_death(walk.head(), walk.heading());
  const std::int64_t wall = walk.to_wall(walk.head(), walk.heading());
  const std::int64_t steps = choices.one_of<std::int64_t>(
      {fatal - 1, fatal - 1, fatal, fatal + 1, wall - 1, wall, max_steps});
  go_and_turn(choices, walk, steps);
}

Input any_walk(Choices& choices, int turns, int limit) {
  Walk walk(limit);
  if (turns > 0 && choices.one_in(3)) start_far_out(choices, walk, turns);
  const int kept_for_ending = choices.one_in(8) ? choices.pick(0, turns) : choices.pick(0, 4);
  live(choices, walk, std::max(walk.turns(), turns - kept_for_ending));

  for (int attempts = 0; walk.turns() < turns && attempts < 6; ++attempts) {
    if (attempts % 2 == 0 && !choices.one_in(4)) {
      line_up(choices, walk, turns);
    } else {
      run_at_obstacle(choices, walk);
    }
  }
  // These lines most likely come after death, where they must change nothing.
  if (choices.one_in(2)) {
    while (walk.turns() < turns) go_and_turn(choices, walk, choices.skewed(1, max_steps));
  }
  return walk.input();
}

// A walk on a small board, with a power of two put between each few rows and columns. The same runs
// touch as before, but many coordinates now differ only in their high bits.
Input spread_walk(Choices& choices, int turns) {
  const std::int64_t gap = std::int64_t{1} << choices.one_of({8, 16, 16, choices.pick(4, 24)});
  const int few = choices.one_of({1, 1, 2, 3});
  const auto spread = [&](std::int64_t at) { return at / few * gap + at % few; };
  const int limit =
      std::min(any_limit(choices, turns), static_cast<int>(max_limit / gap) * few - 1);
  const Input small = any_walk(choices, turns, limit);
  const std::vector<Point> corners = corners_of(small);

  Walk walk(static_cast<int>(spread(limit + 1) - 1));
  for (std::size_t i = 0; i < small.turns.size(); ++i) {
    const std::int64_t from = corners[i].dot(walk.heading());
    walk.go(spread(from + small.turns[i].steps) - spread(from), small.turns[i].side);
  }
  return walk.input();
}

}  // namespace

Input Snake::generate(Choices& choices, int size) {
  const int turns = choices.one_in(5) ? choices.pick(0, size) : size;
  if (choices.one_in(6)) return spread_walk(choices, turns);
  if (turns > 8 && choices.one_in(8)) {
    const int victim = choices.place_among(turns - 2);
    return aimed_walk(choices, victim, victim + 3 + 2 * choices.skewed(0, (turns - victim - 3) / 2),
                      turns);
  }
  return any_walk(choices, turns, any_limit(choices, turns));
}

}  // namespace crosscheck::snake
