// Counterexamples that earlier runs saved. People use the same file names for every problem, so
// beside each NAME.in, a NAME.json says which reference and generators it belongs to.
#pragma once

#include "crosscheck/engine/finding.hpp"
#include "crosscheck/system/process.hpp"

namespace crosscheck {

// Hashes of the helpers' texts.
struct ProblemId {
  std::string reference;
  Words generators;
  // A folder's name.
  std::string folder = {};

  // The name of the problem, in a campaign and as a folder.
  std::string problem() const;
};

// Of `stress` or of a folder, and so not built in.
bool is_outside_problem(const std::string& problem);

struct EarlierCase {
  Path file;
  Case test;
  // A fault that does not always show needs several runs.
  int tries;
  bool needs_sanitizers;
  // The key of the program that it broke, if that was stored.
  std::string program;
  // Why it may be illegal by now.
  std::string doubt = {};
};

// The newest ones below `dir` that have this reference, or came from one of these generators.
std::vector<EarlierCase> earlier_cases(const Path& dir, const ProblemId& id);

// The same however its path is written.
std::string program_key(const std::string& program);

// For a finding that has been saved.
void save_problem_id(const Finding& finding, const ProblemId& id, const std::string& program);

}  // namespace crosscheck
