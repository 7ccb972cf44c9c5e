#include "verify/schedule.hpp"

#include <gtest/gtest.h>

#include "crosscheck/system/clock.hpp"
#include "tests/unit/problems.hpp"

namespace crosscheck {
namespace {

TEST(Schedule, ResultsComeInTheOrderOfTheChecks) {
  const Problem& problem = problem_called("snake");
  const ScratchFolder folder;
  const Path mark = folder.path() / "the second has ended";
  const auto outlast_the_second = [&](Comparison&) {
    while (!std::filesystem::exists(mark)) sleep_for(0.01);
  };
  // With room for two, the third starts only when the second has ended.
  const auto leave_mark = [&](Comparison&) { write_file(mark, ""); };
  Schedule schedule(2);
  schedule.queue = {{{&problem, "", "first", outlast_the_second}, {}},
                    {{&problem, "", "second", [](Comparison&) {}}, {}},
                    {{&problem, "", "third", leave_mark}, {}}};
  std::vector<std::string> names;
  schedule.after = [&](const auto&, const CheckResult& result) { names.push_back(result.name); };
  schedule.run();
  EXPECT_EQ(names, (std::vector<std::string>{"first", "second", "third"}));
}

}  // namespace
}  // namespace crosscheck
