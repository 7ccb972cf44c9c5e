#include "solvers/fishing/solvers.hpp"

#include "solvers/instruction_sets.hpp"

namespace crosscheck::fishing {

std::vector<Solver> solvers() {
  std::vector<Solver> table{
      {"stepping", stepping::solve, stepping::move},
      {"modulo", modulo::solve, modulo::move},
      {"tuned", tuned::solve},
  };
  for (const InstructionSet& set : instruction_sets()) {
    table.push_back(tuned::built_for("tuned:" + set.name, set.target));
  }
  return table;
}

}  // namespace crosscheck::fishing
