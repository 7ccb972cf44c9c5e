// Every one of these survives all 1000 turns on the largest board.
#include <algorithm>

#include "problems/snake/gaits.hpp"
#include "problems/snake/problem.hpp"

namespace crosscheck::snake {
namespace {

// The rare walk that gets stuck is drawn again.
Input walk_of(Choices& choices, int turns, void (*gait)(const Gait&), int stride, int gap) {
  while (true) {
    Walk walk(max_limit);
    gait({choices, walk, turns, stride, gap});
    if (walk.turns() == turns) return walk.input();
  }
}

Snake::WorstCase full(const char* name, void (*gait)(const Gait&), int stride, int gap) {
  return {name, [=](Choices& choices) { return walk_of(choices, max_turns, gait, stride, gap); },
          max_turns};
}

// Up a long staircase and down again, over and over, each flight one cell from the last. Every
// stretch of the path reaches into the box round every other, which defeats pruning by boxes.
void nested_stairs(const Gait& gait) {
  constexpr int stairs = 7;
  std::vector<Point> corners;
  for (int flight = 0; std::ssize(corners) < gait.until + 2; ++flight) {
    // A flight starts and ends on a level run, and lies one cell down and right of the last.
    std::vector<Point> points;
    for (int stair = 0; stair <= stairs; ++stair) {
      for (const int ahead : {0, 1}) {
        points.push_back(Point{stair + ahead, stair} * gait.stride + Point{flight, -flight});
      }
    }
    points.front().x = 0;
    points.back().x = (stairs + 1) * gait.stride;
    if (flight % 2 == 1) std::ranges::reverse(points);
    corners.insert(corners.end(), points.begin(), points.end());
  }
  Walk& walk = gait.walk;
  while (walk.turns() < gait.until) {
    const Point next = corners[walk.turns() + 1];
    walk.go((next - walk.head()).dot(walk.heading()), walk.side_of(corners[walk.turns() + 2]));
  }
}

}  // namespace

std::vector<Snake::WorstCase> Snake::worst_cases() {
  return {
      full("tangle", tangle, 1'000'000, 1000),
      full("near-misses", nested_stairs, 10'000'000, 1),
      full("ragged", ragged_serpentine, 0, 100'000),
      full("spiral-in", spiral_inwards, 1, 1),
      full("spiral-out", spiral_outwards, 1, 300'000),
      full("staircase", staircase, 300'000, 1),
      full("serpentine", serpentine, max_limit, 100'000),
  };
}

std::vector<Snake::Growth> Snake::growth() {
  return {{"N", {62, 125, 250, 500, 1000}, [](Choices& choices, int turns) {
             return walk_of(choices, turns, spiral_inwards, 1, 1);
           }}};
}

}  // namespace crosscheck::snake
