#include <gtest/gtest.h>

#include <algorithm>

#include <map>
#include <set>

#include "problems/fishing/motion.hpp"
#include "problems/snake/path.hpp"
#include "tests/unit/problems.hpp"

namespace crosscheck {
namespace {

// The inputs of `gen --seed 1 --count 1000`.
template <typename Input>
std::vector<Input> thousand(const Problem& problem) {
  std::vector<Input> inputs;
  std::set<std::string> distinct;
  for (int i = 0; i < 1000; ++i) {
    Random random(1, "gen", i);
    const std::string text = problem.write(problem.generate_up_to(random, problem.max_size));
    distinct.insert(text);
    inputs.push_back(std::any_cast<Input>(problem.parse(text)));
  }
  EXPECT_GE(distinct.size(), 900U);
  return inputs;
}

TEST(Generator, SnakesLiveLongAndDieBothWays) {
  const Problem& problem = problem_called("snake");
  std::map<std::string, int> seen;
  for (const auto& input : thousand<snake::Input>(problem)) {
    const auto outcome = std::any_cast<snake::Outcome>(problem.reference(input).value());
    const int survived = snake::turns_survived(input, outcome);
    seen["100 turns"] += survived >= 100 ? 1 : 0;
    seen["1000 turns"] += survived == 1000 ? 1 : 0;
    seen["past 2^32"] += outcome.second > UINT32_MAX ? 1 : 0;
    ++seen[outcome.cause == snake::Cause::wall ? "wall" : "body"];
  }
  EXPECT_GE(seen["100 turns"], 100);
  EXPECT_GE(seen["1000 turns"], 5);
  EXPECT_GE(seen["past 2^32"], 5);
  EXPECT_GE(seen["wall"], 200);
  EXPECT_GE(seen["body"], 200);
}

int largest_pile(const fishing::Input& input) {
  std::map<std::pair<int, int>, int> piles;
  int largest = 0;
  for (const fishing::Shark& shark : input.sharks) {
    const int moved = fishing::coordinate_after(input, shark, 1);
    const auto cell = fishing::swims_vertically(shark) ? std::pair(moved, shark.column)
                                                       : std::pair(shark.row, moved);
    if (shark.column > 1) largest = std::max(largest, ++piles[cell]);
  }
  return largest;
}

TEST(Generator, FishingReachesEveryBoundAndAPile) {
  std::map<char, std::set<int>> seen;
  for (const auto& input : thousand<fishing::Input>(problem_called("fishing"))) {
    seen['R'].insert(input.rows);
    seen['C'].insert(input.columns);
    seen['M'].insert(static_cast<int>(input.sharks.size()));
    seen['p'].insert(largest_pile(input));
    for (const fishing::Shark& shark : input.sharks) {
      seen['r'].insert(shark.row);
      seen['c'].insert(shark.column);
      seen['s'].insert(shark.speed);
      seen['d'].insert(static_cast<int>(shark.direction));
      seen['z'].insert(shark.size);
    }
  }
  const std::map<char, std::pair<int, int>> bounds{
      {'R', {2, 100}}, {'C', {2, 100}},  {'M', {0, 10000}}, {'r', {1, 100}},
      {'c', {1, 100}}, {'s', {0, 1000}}, {'d', {1, 4}},     {'z', {1, 10000}}};
  for (const auto& [field, range] : bounds) {
    EXPECT_EQ(std::pair(*seen[field].begin(), *seen[field].rbegin()), range) << field;
  }
  EXPECT_GE(*seen['p'].rbegin(), 101);
}

TEST(Choices, ASeedGivesTheSameNumbersEverywhere) {
  // SplitMix64's published first output for a state of 0.
  EXPECT_EQ(Random(0).next(), 0xe220a8397b1dcdafU);
}

TEST(Choices, TheEnumeratorMakesEveryInputOfAScopeOnce) {
  const Problem& problem = problem_called("snake");
  const AnyScope scope = problem.scopes(0.1).front();
  ASSERT_EQ(scope.name, "L ≤ 2, N ≤ 5, t ≤ 4");
  std::multiset<std::string> inputs;
  Enumerator choices;
  do {
    inputs.insert(problem.write(scope.draw(choices)));
  } while (choices.advance());
  EXPECT_EQ(inputs.size(), 2U * (1 + 8 + 64 + 512 + 4096 + 32768));
  EXPECT_EQ(std::adjacent_find(inputs.begin(), inputs.end()), inputs.end());
}

}  // namespace
}  // namespace crosscheck
