#include "problems/snake/gaits.hpp"

#include <algorithm>

namespace crosscheck::snake {
namespace {

// Goes as far towards `steps` as is safe. False if the walk is done or stuck.
bool advance(const Gait& gait, std::int64_t steps, Side side) {
  Walk& walk = gait.walk;
  const std::int64_t room = walk.to_death(walk.head(), walk.heading()) - 1;
  if (walk.turns() >= gait.until || room < 1) return false;
  walk.go(std::min(steps, room), side);
  return true;
}

std::int64_t any_gap(const Gait& gait) { return gait.choices.pick(1, gait.gap); }

// A length at random, or one that ends in line with an earlier corner or one cell from it.
std::int64_t tangled_steps(const Gait& gait) {
  const Walk& walk = gait.walk;
  if (gait.choices.one_in(2)) {
    const Point corner = walk.corners()[gait.choices.pick(0, walk.turns())];
    const std::int64_t steps = (corner - walk.head()).dot(walk.heading());
    if (steps > 1) return steps + gait.choices.pick(-1, 1);
  }
  return gait.choices.pick(1, gait.stride);
}

}  // namespace

// A walk that only avoids death soon traps itself. One that can see a wall cannot be trapped.
void tangle(const Gait& gait) {
  Walk& walk = gait.walk;
  while (walk.turns() < gait.until) {
    const std::int64_t room = walk.to_death(walk.head(), walk.heading()) - 1;
    if (room < 1) return;
    for (int tries = 8;; --tries) {
      const std::int64_t wanted = tries > 2 ? tangled_steps(gait) : walk.reach() + any_gap(gait);
      const std::int64_t steps = wanted <= room ? wanted : gait.choices.pick(1, room);
      const Side side = any_side(gait.choices);
      const Point corner = walk.head() + walk.heading() * steps;
      const Point heading = walk.heading().turned(side);
      const std::int64_t view = walk.to_death(corner, heading);
      if (tries == 0 || (view > 1 && view == walk.to_wall(corner, heading))) {
        walk.go(steps, side);
        break;
      }
    }
  }
}

void spiral_outwards(const Gait& gait) {
  const Side side = any_side(gait.choices);
  while (advance(gait, gait.walk.reach() + any_gap(gait), side)) {
  }
}

void spiral_inwards(const Gait& gait) {
  const Walk& walk = gait.walk;
  const Side side = any_side(gait.choices);
  const auto steps = [&] {
    const std::int64_t room = walk.to_death(walk.head(), walk.heading());
    return room - any_gap(gait);
  };
  while (advance(gait, steps(), side)) {
  }
}

void staircase(const Gait& gait) {
  Side side = any_side(gait.choices);
  while (advance(gait, gait.choices.pick(1, gait.stride), side)) side = other(side);
}

void serpentine(const Gait& gait) {
  Side side = any_side(gait.choices);
  const std::int64_t width = gait.choices.skewed(gait.stride, gait.stride + max_steps);
  while (advance(gait, width, side) && advance(gait, any_gap(gait), side)) side = other(side);
}

void ragged_serpentine(const Gait& gait) {
  const Walk& walk = gait.walk;
  const auto anywhere = [&] {
    return gait.choices.pick(1, walk.to_wall(walk.head(), walk.heading()));
  };
  Side side = any_side(gait.choices);
  while (advance(gait, anywhere(), side) && advance(gait, any_gap(gait), side)) side = other(side);
}

}  // namespace crosscheck::snake
