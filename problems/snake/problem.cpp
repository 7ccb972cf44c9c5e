// Ties the reference and the solvers to the description.
#include "problems/snake/problem.hpp"

#include "reference/snake/reference.hpp"
#include "solvers/snake/solvers.hpp"

namespace crosscheck::snake {

Outcome Snake::reference(const Input& input) { return reference::solve(input); }

std::vector<Snake::Solver> Snake::solvers() {
  std::vector<Solver> table;
  for (const auto& solver : snake::solvers()) table.push_back({solver.name, solver.solve});
  return table;
}

}  // namespace crosscheck::snake
