// Runs a folder's solutions on its stored tests, and holds each to its label.
#pragma once

#include "crosscheck/engine/hunt.hpp"
#include "crosscheck/helpers/built_problem.hpp"

namespace crosscheck {

struct SolutionResult {
  std::string program = {};
  std::string label = {};
  // The one that breaks the label, or else one that it asks for, or else the first that is not AC.
  Verdict verdict = Verdict::AC;
  bool is_as_labelled = false;
  std::uint64_t tests = 0;
  Peak peak = {};
  double seconds = 0;
  // On a stored test, or else from the hunt.
  std::optional<Finding> failure = {};
  // It passes every stored test, and `failure` is an input that breaks it.
  bool shows_weak_tests = false;
  std::uint64_t generated = 0;
  std::string note = {};
  // A failure on an input that may be illegal, which is no fault.
  std::optional<Finding> doubted = {};
};

struct Grade : SolutionResult {
  const Solution* solution = nullptr;
  std::set<Verdict> seen = {};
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
