#include "verify/schedule.hpp"

#include <gtest/gtest.h>

#include "crosscheck/system/clock.hpp"
#include "tests/unit/problems.hpp"

namespace crosscheck {
namespace {

// The first check lasts until the third has begun, which with room for two is after the second.
std::vector<std::string> order_of_results(const Check::Body& second) {
  const Problem& problem = problem_called("snake");
  const ScratchFolder folder;
  const Path mark = folder.path() / "mark";
  const auto await_mark = [&](Comparison&) {
    for (int i = 0; i < 3000 && !std::filesystem::exists(mark); ++i) sleep_for(0.01);
  };
  const auto leave_mark = [&](Comparison&) { write_file(mark, ""); };
  Schedule schedule(2);
  schedule.seconds_to_wait = 0.1;
  schedule.queue = {{{&problem, "", "first", await_mark}, {}},
                    {{&problem, "", "second", second}, {"no-turns"}},
                    {{&problem, "", "third", leave_mark}, {}}};
  std::vector<std::string> names;
  schedule.after = [&](const auto&, const CheckResult& result) { names.push_back(result.name); };
  schedule.run();
  return names;
}

TEST(Schedule, ResultsComeInTheOrderOfTheChecks) {
  EXPECT_EQ(order_of_results([](Comparison&) {}),
            (std::vector<std::string>{"first", "second", "third"}));
}

TEST(Schedule, AFindingDoesNotWaitLong) {
  const auto fail = [](Comparison& held) { held.check(held.problem().parse("1\n0\n")); };
  EXPECT_EQ(order_of_results(fail), (std::vector<std::string>{"second", "first", "third"}));
}

}  // namespace
}  // namespace crosscheck
