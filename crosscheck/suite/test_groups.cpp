#include "crosscheck/suite/test_groups.hpp"

namespace crosscheck::suite {

std::vector<TestGroup> test_groups_of(const ProblemSpec& spec) {
  const auto group_of = [&](const std::string& name, std::vector<std::size_t> tests,
                            const NewTestNames& names) {
    return TestGroup{name, std::move(tests), names.group.value_or(spec.loosest_group()), names};
  };
  std::vector<TestGroup> groups;
  for (const Subtask* subtask :
       spec.scoring ? subtasks_of(spec.scoring->whole) : std::vector<const Subtask*>{}) {
    TestGroup group = group_of(subtask->name, subtask->tests, subtask->new_tests);
    for (const TestGroup& earlier : groups) {
      if (!contains(subtask->needs, earlier.name)) continue;
      for (const std::size_t test : earlier.tests) add_once(group.tests, test);
    }
    groups.push_back(group);
  }
  if (groups.empty()) groups.push_back(group_of("", indices_of(spec.tests), spec.new_tests));
  return groups;
}

ProblemSpec spec_for(ProblemSpec spec, const TestGroup& group) {
  spec.groups = {spec.groups.at(group.settings)};
  spec.tests.clear();
  spec.scoring.reset();
  for (GeneratorPlan& plan : spec.generators) plan.group = 0;
  return spec;
}

}  // namespace crosscheck::suite
