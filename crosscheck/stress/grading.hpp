// Runs a folder's solutions on its stored tests, and holds each to its label.
#pragma once

#include "crosscheck/engine/hunt.hpp"
#include "crosscheck/helpers/built_problem.hpp"
#include "crosscheck/system/json.hpp"

namespace crosscheck {

struct GroupResult {
  std::string name;
  // Empty if it was not run.
  std::string verdict;
  double score;

  std::string text() const {
    return verdict.empty() ? "not run"
           : score == 0    ? verdict
                           : fmt::format("{} {:g}", verdict, score);
  }
};
CROSSCHECK_JSON_FIELDS(GroupResult, name, verdict, score)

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
  // In a problem with points.
  std::optional<double> score = {};
  std::vector<GroupResult> groups = {};
  // What its label says of those, and is not so.
  std::string unmet = {};
};

struct Grade : SolutionResult {
  const Solution* solution = nullptr;
  std::set<Verdict> seen = {};
  // Of the stored tests that it ran on.
  std::map<std::size_t, Verdict> by_test = {};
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
