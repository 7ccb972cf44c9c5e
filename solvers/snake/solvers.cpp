#include "solvers/snake/solvers.hpp"

#include "solvers/instruction_sets.hpp"

namespace crosscheck::snake {

std::vector<Solver> solvers() {
  std::vector<Solver> table{
      {"pairwise", pairwise::solve},
      {"tuned", tuned::solve},
  };
  for (const InstructionSet& set : instruction_sets()) {
    table.push_back(tuned::built_for("tuned:" + set.name, set.target));
  }
  return table;
}

}  // namespace crosscheck::snake
