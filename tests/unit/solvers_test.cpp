#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "crosscheck/linked/selection.hpp"
#include "solvers/instruction_sets.hpp"
#include "tests/unit/problems.hpp"

namespace crosscheck {
namespace {

TEST(Solvers, DetectTheInstructionSetsThatHighwayDoes) {
  EXPECT_EQ(supported_targets(), hwy::SupportedTargets() & HWY_TARGETS);
}

TEST(Solvers, AreThreadSafe) {
  std::atomic<int> right = 0;
  std::atomic<int> calls = 0;
  const auto work = [&](int seed) {
    Random random(seed);
    for (int i = 0; i < 200; ++i) {
      const Problem& problem = problem_called(i % 2 == 0 ? "snake" : "fishing");
      const AnyInput input = problem.generate(random, 150);
      const AnyOutcome expected = problem.reference(input).value();
      for (const AnySolver& solver : problem.solvers) {
        ++calls;
        right += problem.same_outcome(expected, solver.solve(input)) ? 1 : 0;
      }
    }
  };
  {
    const std::jthread first(work, 1);
    const std::jthread second(work, 2);
  }
  EXPECT_GT(calls, 1000);
  EXPECT_EQ(right, calls);
}

}  // namespace
}  // namespace crosscheck
