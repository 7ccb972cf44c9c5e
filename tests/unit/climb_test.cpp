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

}  // namespace
}  // namespace crosscheck
