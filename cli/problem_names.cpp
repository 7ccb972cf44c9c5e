// What a PROBLEM on the command line stands for.
#include <algorithm>

#include "cli/commands.hpp"

namespace crosscheck {

bool is_built_in(const std::string& name) {
  return std::ranges::any_of(problems_named(""), [&](const Problem* known) {
    return known->name == name || known->alias == name;
  });
}

bool names_a_folder(const std::string& problem) {
  std::error_code missing;
  return fs::is_directory(problem, missing) && !is_built_in(problem);
}

Problems built_in_problems(const std::string& name) try {
  if (names_a_folder(name))
    throw InputError("this command is for a built-in problem, and " + name + " is a folder");
  return problems_named(name);
} catch (const InputError&) {
  throw;
} catch (const UsageError& error) {
  throw UsageError(std::string(error.what()) +
                   "\nNo folder has that name either. For any other problem, give the path of its "
                   "folder, or use `stress` with a brute force and a generator.");
}

bool Options::is_folder() const {
  const bool is_one = names_a_folder(problem);
  if (is_one && !(mutant.empty() && solvers.empty()))
    throw UsageError(std::string(mutant.empty() ? "--solver" : "--mutant") +
                     " is for a built-in problem");
  if (!is_one && !statement.empty()) {
    problems();
    throw UsageError("a built-in problem knows its format, so --statement is not for one");
  }
  if (!is_one && !(programs.empty() && interactor.empty())) {
    problems();
    throw UsageError(std::string(programs.empty() ? "--interactor" : "--program") +
                     " is for a problem folder");
  }
  return is_one;
}

void Options::require_no_limits() const {
  if (!time_limit.empty() || memory_limit > 0)
    throw UsageError("here, --time-limit and --memory-limit are for a problem folder");
}

const Problem& Options::one_problem() const {
  const Problems named = problems();
  if (named.size() != 1) throw UsageError("name one problem; `list` shows them");
  return *named.front();
}

AnyInput Options::read_input() const {
  const Problem& chosen = one_problem();
  return chosen.parse(read_file(file), file == "-" ? "stdin" : file);
}

}  // namespace crosscheck
