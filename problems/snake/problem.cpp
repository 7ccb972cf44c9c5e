// Ties the reference and the solvers to the description.
#include "problems/snake/problem.hpp"

#include "crosscheck/text/lists.hpp"
#include "reference/snake/reference.hpp"
#include "solvers/snake/solvers.hpp"

namespace crosscheck::snake {

Outcome Snake::reference(const Input& input) { return reference::solve(input); }

std::vector<Snake::Solver> Snake::solvers() {
  return mapped(snake::solvers(), [](const auto& one) { return Solver{one.name, one.solve}; });
}

}  // namespace crosscheck::snake
