// Ties the reference and the solvers to the description.
#include "problems/fishing/problem.hpp"

#include "crosscheck/text/lists.hpp"
#include "reference/fishing/reference.hpp"
#include "solvers/fishing/solvers.hpp"

namespace crosscheck::fishing {

Outcome Fishing::reference(const Input& input) { return reference::solve(input); }

std::vector<Fishing::Solver> Fishing::solvers() {
  return mapped(fishing::solvers(), [](const auto& one) { return Solver{one.name, one.solve}; });
}

}  // namespace crosscheck::fishing
