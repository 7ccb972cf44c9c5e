#include <gtest/gtest.h>
#include <unistd.h>

#include <csignal>

#include "crosscheck/engine/isolated.hpp"
#include "crosscheck/engine/triage.hpp"
#include "crosscheck/verify/verify.hpp"
#include "tests/unit/problems.hpp"

namespace crosscheck {
namespace {

std::string verdict_for(const std::function<void()>& misbehave) {
  Problem problem = problem_called("snake");
  problem.time_limit = 0.1;
  problem.memory_limit_mb = 64 - spare_memory_mb;
  const AnySolver solver{{"broken",
                          [&](const AnyInput& input) {
                            misbehave();
                            return problem.reference(input).value();
                          }},
                         {}};
  const std::vector<Finding> findings = triage(problem, {&solver}, "1\n0\n", 0);
  return findings.empty() ? "none" : findings[0].verdict;
}

TEST(Isolation, EveryWayToDieIsAFinding) {
  EXPECT_EQ(verdict_for([] {}), "none");
  EXPECT_EQ(verdict_for([] { raise(SIGSEGV); }), "RE");
  EXPECT_EQ(verdict_for([] { throw std::runtime_error("thrown"); }), "RE");
  EXPECT_EQ(verdict_for([] { _exit(0); }), "RE");
  EXPECT_EQ(verdict_for([] { pause(); }), "TLE");
  EXPECT_EQ(verdict_for([] {
              const std::vector<char> hoard(200 << 20, 1);
              pause();
            }),
            "MLE");
}

TEST(Isolation, ACaseThatTheReferenceCannotFinishIsNoPass) {
  Problem problem = problem_called("snake");
  problem.reference = [](const AnyInput&) { return std::optional<AnyOutcome>(); };
  const auto trace = make_shared_trace();
  Comparison(problem, subjects_of(problem, {}), *trace).check(problem.parse("1 0"));
  EXPECT_EQ(trace->cases, 0U);
  EXPECT_EQ(trace->skipped, 1U);

  const ScratchFolder dir;
  EXPECT_THROW(verify({{&problem}, {}, 1, 0.05, 2, false, dir.path()}), HarnessError);
}

}  // namespace
}  // namespace crosscheck
