#include "crosscheck/engine/checkers.hpp"

#include <gtest/gtest.h>

#include "crosscheck/linked/comparison.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/problem/erase.hpp"

namespace crosscheck {
namespace {

bool passes(const Leniency& leniency, const std::string& expected, const std::string& output) {
  return !token_checker(leniency)("", expected, output);
}

TEST(Checkers, AToleranceIsAbsoluteOrRelative) {
  EXPECT_FALSE(passes({}, "0.0", "0.000000"));
  EXPECT_TRUE(passes({0}, "0.0", "-0.000000"));
  EXPECT_TRUE(passes({1e-6}, "0.3 5e9", "0.300001\n5000005000"));
  EXPECT_FALSE(passes({1e-6}, "0.3", "0.30000101"));
  EXPECT_FALSE(passes({1e-6}, "5e9", "5000005001"));
  EXPECT_FALSE(passes({0}, "9007199254740993", "9007199254740992"));
  for (const char* output : {"nan", "inf", "1e99999", "0x1", "1x", "", "1 1"})
    EXPECT_FALSE(passes({1e9}, "1", output)) << output;
}

TEST(Checkers, TheyNameTheFirstDifference) {
  const auto said = [](const std::string& expected, const std::string& output) {
    return token_checker()("", expected, output).value();
  };
  EXPECT_EQ(said("1 2\n3 4 5", "1 2\n3 4 6"),
            "The first difference is at line 2, word 3: expected 5, got 6.");
  EXPECT_EQ(said("1 2\n3 4 5", "1 2 3"), "The output ends early: line 2, word 2 should be 4.");
  EXPECT_NE(said(std::string(99, 'a'), std::string(70, 'a') + "b").find("character 71"),
            std::string::npos);
}

// Any divisor above 1 will do.
struct Divisor : Description<int, int> {
  static int read(Reader& in) { return static_cast<int>(in.integer("n", 2, 99)); }
  static std::string write(const int& n) { return std::to_string(n) + "\n"; }
  static int generate(Choices& choices, int /*size*/) { return choices.pick(2, 99); }
  static int reference(const int& n) { return n; }
  static std::string answer(const int& divisor) { return write(divisor); }
  static std::vector<Solver> solvers() {
    return {{"two", [](const int& /*n*/) { return 2; }}};
  }
  static bool accepts(const int& n, const std::string& /*expected*/, const std::string& output) {
    const int divisor = std::strtol(output.c_str(), nullptr, 10);
    return divisor > 1 && n % divisor == 0;
  }
};

TEST(Checkers, ACompiledProblemsOwnJudgesProgramsAndSolvers) {
  const Problem problem = erase_types<Divisor>("divisor");
  EXPECT_FALSE(task_of(problem).checkers.at(0)("6\n", "6\n", "3"));
  EXPECT_TRUE(task_of(problem).checkers.at(0)("6\n", "6\n", "4"));
  const auto trace = std::make_unique<Trace>();
  Comparison comparison(problem, {problem.solvers.data()}, *trace);
  EXPECT_TRUE(comparison.check(6));
  EXPECT_FALSE(comparison.check(9));
}

}  // namespace
}  // namespace crosscheck
