#include "crosscheck/spec/scoring.hpp"

#include <gtest/gtest.h>

namespace crosscheck {
namespace {

// Each letter is a test, which passes if it is '+'. One that is run becomes '.'.
std::vector<SubtaskScore> scores_for(const Subtask& whole, std::string& tests) {
  return scores_of(whole, {[&](std::size_t test, const Subtask& own) {
                     return std::exchange(tests.at(test), '.') == '+'
                                ? Score{.points = own.passed_points}
                                : Score{Verdict::WA, false, own.failed_points};
                   }});
}

Subtask group_worth(double points, const std::string& name, std::vector<std::size_t> tests) {
  return {.name = name,
          .aggregate = Subtask::Aggregate::min,
          .passed_points = points,
          .tests = std::move(tests)};
}

Subtask whole_of(std::vector<Subtask> parts) {
  return {.passing = Subtask::Passing::any, .stops_at_failure = false, .parts = std::move(parts)};
}

TEST(Scoring, AGroupEndsAtItsFirstFailure) {
  std::string tests = "+-+++";
  const Subtask whole = whole_of({group_worth(30, "a", {0, 1, 2}), group_worth(70, "b", {3, 4})});
  const Score score = scores_for(whole, tests).back().score.value();
  EXPECT_EQ(std::tuple(score.points, score.has_passed, score.verdict, tests),
            std::tuple(70.0, true, Verdict::WA, "..+.."));
}

TEST(Scoring, AGroupIsNotRunWithoutThoseThatItNeeds) {
  std::string tests = "-+++";
  Subtask whole = whole_of({group_worth(1, "a", {0}), group_worth(2, "b", {1}),
                            group_worth(4, "c", {2}), group_worth(8, "d", {3})});
  whole.parts[1].needs = {"a"};
  whole.parts[2].needs = {"b"};
  EXPECT_EQ(scores_for(whole, tests).back().score.value().points, 8);
  EXPECT_EQ(tests, ".++.");
}

TEST(Scoring, EachWayToAddUp) {
  using enum Subtask::Aggregate;
  for (const auto& [aggregate, points] :
       {std::pair{sum, 13.0}, {average, 13.0 / 3}, {min, 1.0}, {max, 6.0}}) {
    std::string tests = "+-+";
    Subtask whole{.aggregate = aggregate,
                  .passing = Subtask::Passing::always,
                  .stops_at_failure = false,
                  .passed_points = 6,
                  .failed_points = 1,
                  .tests = {0, 1, 2}};
    EXPECT_DOUBLE_EQ(scores_for(whole, tests).back().score.value().points, points);
    tests = "+-+";
    whole.passing = Subtask::Passing::all;
    EXPECT_EQ(scores_for(whole, tests).back().score.value().points, 0);
  }
}

}  // namespace
}  // namespace crosscheck
