// `suite` for one group of tests: the hunt, the new tests, and the holes.
#pragma once

#include "crosscheck/suite/output.hpp"
#include "crosscheck/suite/suite.hpp"
#include "crosscheck/suite/test_groups.hpp"

namespace crosscheck::suite {

inline constexpr std::size_t longest_example = 4000;

// What all of a folder's groups work with.
struct SuiteParts {
  const SuiteOptions& options;
  BuiltProblem& problem;
  Faults& faults;
  RightSolutions& right;
  Workers& workers;
  Output& output;
  FolderResult& result;
};

// What the groups so far have left for the next.
struct HeadStart {
  std::vector<Record> records;
  // Short ones, which may not be valid in it.
  Words samples;
  Words inputs;
};

class GroupSuite {
 public:
  GroupSuite(const SuiteParts& parts, const TestGroup& group, const HeadStart& start);

  // It adds to the result, and gives the mutants that it has shown to be holes.
  std::vector<std::size_t> run(const Effort& effort);
  const GroupHunt& hunt() const { return hunt_; }

 private:
  // It approves only this group's inputs.
  BuiltProblem& own_problem() { return narrowed_ ? *narrowed_ : parts_.problem; }
  Words valid_ones(Words inputs, std::size_t most);
  Words examples_from(const HeadStart& start);
  std::vector<Pick> hunt_and_pick(const Effort& effort);
  void break_slow_solutions(const Effort& effort);
  void add_error(const std::string& what, const std::string& why);

  SuiteParts parts_;
  const TestGroup& group_;
  std::unique_ptr<BuiltProblem> narrowed_;
  Words earlier_;
  SuiteInputs inputs_;
  GroupHunt hunt_;
};

}  // namespace crosscheck::suite
