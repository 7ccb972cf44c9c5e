// Ties the reference and the solvers to the description.
#include "problems/fishing/problem.hpp"

#include "reference/fishing/reference.hpp"
#include "solvers/fishing/solvers.hpp"

namespace crosscheck::fishing {

Outcome Fishing::reference(const Input& input) { return reference::solve(input); }

std::vector<Fishing::Solver> Fishing::solvers() {
  std::vector<Solver> table;
  for (const auto& solver : fishing::solvers()) table.push_back({solver.name, solver.solve});
  return table;
}

}  // namespace crosscheck::fishing
