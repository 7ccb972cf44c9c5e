// Ways for a walk to grow without dying. Each adds turns until the walk has `until` of them, or
// until it can go no further.
#pragma once

#include "crosscheck/problem/choices.hpp"
#include "problems/snake/path.hpp"

namespace crosscheck::snake {

struct Gait {
  Choices& choices;
  Walk& walk;
  int until;
  // The usual length of a run, and the widest gap between neighbouring lanes.
  std::int64_t stride;
  std::int64_t gap;
};

// Wanders among its own runs, often passing their ends by one cell, and always in sight of a wall.
void tangle(const Gait& gait);
void spiral_outwards(const Gait& gait);
void spiral_inwards(const Gait& gait);
void staircase(const Gait& gait);
void serpentine(const Gait& gait);
// Its lanes end anywhere, so no branch on their order can be predicted.
void ragged_serpentine(const Gait& gait);

}  // namespace crosscheck::snake
