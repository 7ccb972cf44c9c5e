// The rules as the statement gives them: every shark steps one cell at a time.
#pragma once

#include <functional>
#include <vector>

#include "problems/fishing/types.hpp"

namespace crosscheck::fishing::reference {

struct Meal {
  Shark eater;
  Shark eaten;
};

// One second, for those who draw or count what happened.
struct Second {
  int column;
  std::vector<Shark> before;
  int caught;
  std::vector<Meal> meals;
};

using Observer = std::function<void(const Second&)>;

Shark swim(Shark shark, int steps, int rows, int columns);

Outcome solve(const Input& input, const Observer& observer = {});

}  // namespace crosscheck::fishing::reference
