// The snake solvers. Each asserts that its input is valid, keeps no state, and is thread-safe.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "problems/snake/types.hpp"

namespace crosscheck::snake {

struct Solver {
  // "name", or "name:variant" for one build of a solver.
  std::string name;
  Outcome (*solve)(const Input&);
};

// Simplest first.
std::vector<Solver> solvers();

namespace pairwise {
Outcome solve(const Input& input);
}

namespace tuned {
Outcome solve(const Input& input);
// The build for the best of some Highway targets, which the CPU must support.
Solver built_for(std::string name, std::int64_t targets);
}  // namespace tuned

}  // namespace crosscheck::snake
