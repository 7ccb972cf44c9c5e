#include <gtest/gtest.h>
#include <unistd.h>

#include <csignal>

#include "crosscheck/engine/triage.hpp"
#include "crosscheck/linked/isolated.hpp"
#include "crosscheck/linked/solver_subject.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/system/usage.hpp"
#include "fuzz/examine.hpp"
#include "tests/unit/problems.hpp"
#include "verify/verify.hpp"

namespace crosscheck {
namespace {

std::string verdict_for(const std::function<void()>& misbehave) {
  Problem problem = problem_called("snake");
  problem.time_limit = 0.1;
  // A child begins with whatever earlier tests have left in this process.
  const auto own_mb = static_cast<int>(usage_of(getpid()).resident_bytes >> 20);
  problem.memory_limit_mb = own_mb + 64 - solver_limits(problem).runtime_mb;
  const AnySolver solver{{"broken",
                          [&](const AnyInput& input) {
                            misbehave();
                            return problem.reference(input).value();
                          }},
                         {}};
  SolverSubject subject(problem, {&solver});
  const std::vector<Finding> findings =
      triage(task_of(problem), {&subject}, suspicion(problem, "1\n0\n", false), {0, 0});
  return findings.empty() ? "none" : name_of(findings[0].verdict);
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

// `tuned` answers rightly, but leaves the process in a state that something else dies of.
TEST(Isolation, AHangIsFoundAndShrunk) {
  Problem problem = problem_called("snake");
  problem.time_limit = 0.1;
  const ScratchFolder dir;
  const VerifyReport report =
      verify({{&problem}, {"hangs-on-a-u-turn"}, 1, 1, 1, true, dir.path()});
  ASSERT_EQ(report.findings.size(), 1U);
  EXPECT_EQ(report.findings[0].verdict, Verdict::TLE);
  EXPECT_EQ(parser_of(problem).complaint(report.findings[0].input), "");
  EXPECT_LE(std::ranges::count(report.findings[0].input, '\n'), 5);
}

class Corruption : public testing::Test {
 protected:
  std::vector<std::string> blamed() {
    Problem problem = real_;
    problem.sweeps = [](double) { return std::vector<Sweep>(); };
    // Each further check would only fail in the same way.
    problem.laws.clear();
    problem.tours.clear();
    problem.scopes = [&](double depth) { return std::vector{real_.scopes(depth).front()}; };
    problem.max_size = 8;
    problem.worst_cases.resize(1);
    problem.write = [&](const AnyInput& input) {
      if (corrupted_ && kills_the_harness_) std::abort();
      return real_.write(input);
    };
    const auto bystander = [&](const AnyInput& input) {
      if (corrupted_) std::abort();
      return real_.reference(input).value();
    };
    const auto culprit = [&](const AnyInput& input) {
      if (crashes_on_the_largest_board_ && real_.write(input).starts_with("100000000"))
        std::abort();
      corrupted_ = true;
      return real_.reference(input).value();
    };
    problem.solvers = {{{"pairwise", bystander}, {}}, {{"tuned", culprit}, {}}};
    const ScratchFolder dir;
    std::vector<std::string> names;
    for (const Finding& found : verify({{&problem}, {}, 1, 0.05, 2, false, dir.path()}).findings) {
      names.push_back(found.culprit());
    }
    return names;
  }

  const Problem& real_ = problem_called("snake");
  bool corrupted_ = false;
  bool kills_the_harness_ = false;
  bool crashes_on_the_largest_board_ = false;
};

TEST_F(Corruption, ABystanderIsClearedOnceTheCulpritIsFound) {
  crashes_on_the_largest_board_ = true;
  EXPECT_EQ(blamed(), std::vector<std::string>{"tuned"});
}

TEST_F(Corruption, SoIsTheHarness) {
  crashes_on_the_largest_board_ = kills_the_harness_ = true;
  EXPECT_EQ(blamed(), std::vector<std::string>{"tuned"});
}

TEST_F(Corruption, ADeathThatNothingExplainsIsNoPass) {
  EXPECT_FALSE(blamed().empty());
  kills_the_harness_ = true;
  EXPECT_THROW(blamed(), HarnessError);
}

TEST(Isolation, ACaseThatTheReferenceCannotFinishIsNoPass) {
  Problem problem = problem_called("snake");
  problem.reference = [](const AnyInput&) { return std::optional<AnyOutcome>(); };
  const auto trace = make_shared_trace();
  Comparison(problem, solvers_of(problem, {}), *trace).check(problem.parse("1 0"));
  EXPECT_EQ(trace->cases, 0U);
  EXPECT_EQ(trace->skipped, 1U);

  const ScratchFolder dir;
  EXPECT_THROW(verify({{&problem}, {}, 1, 0.05, 2, false, dir.path()}), HarnessError);
}

}  // namespace
}  // namespace crosscheck
