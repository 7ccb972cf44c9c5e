// A file of its own, so that a program with no list of problems can link the rest.
#include "crosscheck/problem/problem.hpp"

namespace crosscheck {

Problems problems_named(const std::string& name) {
  static const std::vector<Problem> all = linked_problems();
  Problems found;
  for (const Problem& problem : all) {
    if (name.empty() || name == problem.name || name == problem.alias) found.push_back(&problem);
  }
  if (found.empty()) reject_name("problem", name, names_of(all));
  return found;
}

const Problem* find_problem(const std::string& name) {
  const Problems all = problems_named("");
  const auto found = std::ranges::find(all, name, &Problem::name);
  return found == all.end() ? nullptr : *found;
}

}  // namespace crosscheck
