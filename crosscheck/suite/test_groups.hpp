// The parts of a problem that each need tests of their own: its subtasks, or else the whole.
#pragma once

#include "crosscheck/spec/problem_spec.hpp"

namespace crosscheck::suite {

struct TestGroup {
  // Empty for the whole.
  std::string name;
  // All that a solution must pass for it, with those of the groups that it needs.
  std::vector<std::size_t> tests;
  // Among the spec's groups, for new tests.
  std::size_t settings;
  NewTestNames new_tests;
};

std::vector<TestGroup> test_groups_of(const ProblemSpec& spec);

// With no stored test, and only that group's settings, so that all its inputs obey them.
ProblemSpec spec_for(ProblemSpec spec, const TestGroup& group);

}  // namespace crosscheck::suite
