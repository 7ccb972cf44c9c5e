// Runs a folder's solutions on its stored tests, and holds each to its label.
#pragma once

#include "crosscheck/engine/hunt.hpp"
#include "crosscheck/helpers/built_problem.hpp"

namespace crosscheck {

struct Grade {
  const Solution* solution = nullptr;
  // The one that breaks the label, or else one that it asks for, or else the first that is not AC.
  Verdict verdict = Verdict::AC;
  bool is_as_labelled = false;
  // It has that verdict.
  std::optional<Finding> failure = {};
  std::set<Verdict> seen = {};
  std::uint64_t tests = 0;
  Peak peak = {};
  double seconds = 0;
  // Why it cannot be run on this machine, if that is so.
  std::string left_out = {};
  // A helper failed on its output.
  std::optional<HelperError> broken = {};
};

// One for each of the spec's solutions. Those that set an open time limit go first.
std::vector<Grade> grade_solutions(BuiltProblem& problem, int jobs);

// Only those are run for this.
void derive_time_limit(BuiltProblem& problem, int jobs);

// The solution as the helpers would judge it. Throws HarnessError if it cannot be run here.
Program prepare_solution(const Code& code, const Path& folder, Settings settings);

}  // namespace crosscheck
