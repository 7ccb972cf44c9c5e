// Every step of a staircase lies open, so a walk can turn back at the top and hit whichever it
// likes.
#include "problems/snake/tours.hpp"

#include "problems/snake/problem.hpp"

namespace crosscheck::snake {
namespace {

constexpr int shortest_loop = 3;

// The hit comes late, so that the segment lies among many, and not in a loop's tail.
Input segment_is_hit(Choices& choices, int victim) {
  const int spare = (max_turns - victim - shortest_loop) / 2;
  return aimed_walk(choices, victim, victim + shortest_loop + 2 * choices.pick(spare / 2, spare),
                    max_turns);
}

Input run_dies(Choices& choices, int stop) {
  return aimed_walk(choices, stop - 2 * choices.skewed(0, stop / 2), stop + shortest_loop,
                    max_turns);
}

}  // namespace

Input aimed_walk(Choices& choices, int victim, int fatal, int turns) {
  const int stride = choices.skewed(2, max_limit / turns);
  Walk walk(choices.one_of({max_limit, stride * turns}));
  Side side = any_side(choices);
  while (walk.turns() < fatal - 2) walk.go(choices.pick(2, stride), side = other(side));
  walk.go(choices.pick(2, stride), side);

  const Point from = walk.corners()[victim];
  const std::int64_t length = walk.input().turns[victim].steps;
  const Point along = walk.corners()[victim + 1] - from;
  const Point target =
      from + Point{along.x / length, along.y / length} * choices.pick(1, length - 1);
  walk.go((target - walk.head()).dot(walk.heading()), side);

  // The fatal run is the last, or has a line of its own and others after it.
  std::int64_t least = (target - walk.head()).dot(walk.heading());
  for (int lines = choices.skewed(0, turns - fatal); lines > 0; --lines) {
    const std::int64_t steps = choices.skewed<std::int64_t>(std::exchange(least, 1), max_steps);
    walk.go(steps, any_side(choices));
  }
  return walk.input();
}

std::vector<Snake::Tour> Snake::tours() {
  constexpr int stops = max_turns - shortest_loop + 1;
  return {{"every segment is hit", stops, segment_is_hit},
          {"every run is the fatal one", stops, run_dies}};
}

}  // namespace crosscheck::snake
