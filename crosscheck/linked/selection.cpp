#include "crosscheck/linked/selection.hpp"

namespace crosscheck {
namespace {

void require_known(const Problems& problems, const Selection& selection, const std::string& name) {
  const bool is_mutant = !selection.mutant.empty();
  Words known;
  for (const Problem* problem : problems) {
    if (!solvers_of(*problem, selection).empty()) return;
    for (const AnySolver& solver : is_mutant ? problem->mutants : problem->solvers) {
      add_once(known, solver.name);
    }
  }
  reject_name(is_mutant ? "mutant" : "solver", name, known);
}

}  // namespace

Solvers solvers_of(const Problem& problem, const Selection& selection) {
  if (problem.control && selection.mutant == problem.control->name) return {&*problem.control};
  const bool is_mutant = !selection.mutant.empty();
  Solvers solvers = mapped(is_mutant ? problem.mutants : problem.solvers,
                           [](const AnySolver& one) { return &one; });
  const Words wanted = is_mutant ? Words{selection.mutant} : selection.solvers;
  std::erase_if(solvers, [&](const AnySolver* one) {
    return !wanted.empty() && !contains(wanted, one->name) &&
           !contains(wanted, family_of(one->name));
  });
  return solvers;
}

Problems problems_with(const Problems& problems, const Selection& selection) {
  for (const std::string& name : selection.solvers) require_known(problems, {"", {name}}, name);
  require_known(problems, selection, selection.mutant);
  Problems found = problems;
  std::erase_if(found, [&](const Problem* one) { return solvers_of(*one, selection).empty(); });
  return found;
}

Selection only(const std::string& family, const Problem& problem, const Selection& whole) {
  Selection part{whole.mutant};
  for (const AnySolver* solver : solvers_of(problem, whole)) {
    if (family_of(solver->name) == family) part.solvers.push_back(solver->name);
  }
  return part;
}

Words families_of(const Solvers& solvers) {
  Words families;
  for (const AnySolver* solver : solvers) add_once(families, family_of(solver->name));
  return families;
}

}  // namespace crosscheck
