#include "bench/climb.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/unit/problems.hpp"

namespace crosscheck {
namespace {

TEST(Climb, ASolverIsNotRunTwiceInARowOnOneInput) {
  const Problem& problem = problem_called("snake");
  Words texts;
  const auto count = [&](const AnyInput& input) {
    texts.push_back(problem.write(input));
    return std::vector<patterns::EdgeCount>{{0, texts.back().size()}};
  };
  const SlowestInput slowest = search_by_edges(problem, count, 1, 0.1);
  EXPECT_GT(texts.size(), 1);
  EXPECT_TRUE(std::ranges::adjacent_find(texts) == texts.end());
  EXPECT_EQ(slowest.cost, slowest.text.size());
}

TEST(Climb, ABoardWithFewSharksCanBeFilled) {
  const Problem& problem = problem_called("fishing");
  const AnyInput sparse = problem.parse("100 100 2\n1 1 0 1 1\n7 100 5 2 10000\n");
  Random random(1);
  int full = 0;
  for (int i = 0; i < 20; ++i) {
    const std::string text = problem.write(problem.intensify(sparse, random));
    EXPECT_NO_THROW(problem.parse(text));
    full += text.starts_with("100 100 10000\n") ? 1 : 0;
  }
  EXPECT_GT(full, 0);
}

}  // namespace
}  // namespace crosscheck
