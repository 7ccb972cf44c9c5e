#include "crosscheck/engine/selection.hpp"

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
    if (!subjects_of(*problem, selection).empty()) return;
    for (const AnySolver& solver : is_mutant ? problem->mutants : problem->solvers) {
      if (!contains(known, solver.name)) known.push_back(solver.name);
    }
  }
  reject_name(is_mutant ? "mutant" : "solver", name, known);
}

}  // namespace

Subjects subjects_of(const Problem& problem, const Selection& selection) {
  if (problem.control && selection.mutant == problem.control->name) return {&*problem.control};
  Subjects subjects;
  if (!selection.mutant.empty()) {
    for (const AnySolver& mutant : problem.mutants) {
      if (mutant.name == selection.mutant) subjects.push_back(&mutant);
    }
    return subjects;
  }
  for (const AnySolver& solver : problem.solvers) {
    if (selection.solvers.empty() || contains(selection.solvers, solver.name) ||
        contains(selection.solvers, family_of(solver.name))) {
      subjects.push_back(&solver);
    }
  }
  return subjects;
}

Problems problems_with(const Problems& problems, const Selection& selection) {
  for (const std::string& name : selection.solvers) require_known(problems, {"", {name}}, name);
  require_known(problems, selection, selection.mutant);
  Problems found = problems;
  std::erase_if(found, [&](const Problem* one) { return subjects_of(*one, selection).empty(); });
  return found;
}

std::vector<std::string> families_of(const Subjects& subjects) {
  std::vector<std::string> families;
  for (const AnySolver* subject : subjects) {
    const std::string family = family_of(subject->name);
    if (!contains(families, family)) families.push_back(family);
  }
  return families;
}

}  // namespace crosscheck
