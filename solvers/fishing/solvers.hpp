// The fishing solvers. Each asserts that its input is valid, keeps no state, and is thread-safe.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "problems/fishing/types.hpp"

namespace crosscheck::fishing {

struct Solver {
  // "name", or "name:variant" for one build of a solver.
  std::string name;
  Outcome (*solve)(const Input&);
  // Optional: updates every shark's row and column, with nobody caught or eaten. It lets `verify`
  // check each legal move on its own.
  void (*move)(Input&, int seconds) = nullptr;
};

// Simplest first.
std::vector<Solver> solvers();

namespace stepping {
Outcome solve(const Input& input);
void move(Input& input, int seconds);
}  // namespace stepping

namespace modulo {
Outcome solve(const Input& input);
void move(Input& input, int seconds);
}  // namespace modulo

namespace tuned {
Outcome solve(const Input& input);
// The build for the best of some Highway targets, which the CPU must support.
Solver built_for(std::string name, std::int64_t targets);
}  // namespace tuned

}  // namespace crosscheck::fishing
