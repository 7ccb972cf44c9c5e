#include "crosscheck/linked/selection.hpp"

#include <algorithm>

namespace crosscheck {
namespace {

bool contains(const std::vector<std::string>& names, const std::string& name) {
  return std::ranges::find(names, name) != names.end();
}

void require_known(const Problems& problems, const Selection& selection, const std::string& name) {
  const bool is_mutant = !selection.mutant.empty();
  std::vector<std::string> known;
  for (const Problem* problem : problems) {
    if (!solvers_of(*problem, selection).empty()) return;
    for (const AnySolver& solver : is_mutant ? problem->mutants : problem->solvers) {
      if (!contains(known, solver.name)) known.push_back(solver.name);
    }
  }
  reject_name(is_mutant ? "mutant" : "solver", name, known);
}

}  // namespace

Solvers solvers_of(const Problem& problem, const Selection& selection) {
  if (problem.control && selection.mutant == problem.control->name) return {&*problem.control};
  Solvers solvers;
  if (!selection.mutant.empty()) {
    for (const AnySolver& mutant : problem.mutants) {
      if (mutant.name == selection.mutant) solvers.push_back(&mutant);
    }
    return solvers;
  }
  for (const AnySolver& solver : problem.solvers) {
    if (selection.solvers.empty() || contains(selection.solvers, solver.name) ||
        contains(selection.solvers, family_of(solver.name))) {
      solvers.push_back(&solver);
    }
  }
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

std::vector<std::string> families_of(const Solvers& solvers) {
  std::vector<std::string> families;
  for (const AnySolver* solver : solvers) {
    const std::string family = family_of(solver->name);
    if (!contains(families, family)) families.push_back(family);
  }
  return families;
}

}  // namespace crosscheck
