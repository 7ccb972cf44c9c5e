#include "crosscheck/helpers/generator.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "problems/fishing/motion.hpp"
#include "problems/snake/path.hpp"
#include "solvers/fishing/solvers.hpp"
#include "solvers/snake/solvers.hpp"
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

template <typename Input>
std::vector<Input> stops_of(const Problem& problem, std::size_t tour) {
  std::vector<Input> inputs;
  Random random(1);
  for (int stop = 0; stop < problem.tours.at(tour).stops; ++stop) {
    const std::string text = problem.write(problem.tours[tour].make(random, stop));
    inputs.push_back(std::any_cast<Input>(problem.parse(text)));
  }
  return inputs;
}

TEST(Tours, EverySegmentIsHitAndEveryRunDies) {
  const Problem& problem = problem_called("snake");
  const auto hit = stops_of<snake::Input>(problem, 0);
  const auto dying = stops_of<snake::Input>(problem, 1);
  // A run can hit no segment that is fewer than three before it.
  ASSERT_EQ(hit.size(), 998U);
  ASSERT_EQ(dying.size(), 998U);
  for (int stop = 0; stop < 998; ++stop) {
    const snake::Outcome death = snake::pairwise::solve(hit[stop]);
    const auto corners = snake::corners_of(hit[stop]);
    const snake::Point cell{death.x, death.y};
    const snake::Point from = corners[stop] - cell;
    const snake::Point to = corners[stop + 1] - cell;
    EXPECT_TRUE(from.x * to.y == from.y * to.x && from.dot(to) < 0) << stop;

    const snake::Outcome other = snake::pairwise::solve(dying[stop]);
    EXPECT_EQ(other.cause, snake::Cause::body);
    EXPECT_EQ(snake::turns_survived(dying[stop], other), stop + 3);
  }
}

TEST(Tours, TheSharkOfEveryLineIsCaught) {
  std::set<std::size_t> caught;
  for (const auto& input : stops_of<fishing::Input>(problem_called("fishing"), 0)) {
    for (const int size : fishing::modulo::solve(input).catches)
      caught.insert(std::ranges::find(input.sharks, size, &fishing::Shark::size) -
                    input.sharks.begin());
  }
  for (std::size_t line = 0; line < fishing::max_sharks; ++line)
    ASSERT_TRUE(caught.contains(line)) << line;
}

TEST(Choices, PlacesFavourRoundNumbersAndLeaveNoneOut) {
  Random random(1);
  std::map<int, int> drawn;
  for (int i = 0; i < 50'000; ++i) ++drawn[random.place_among(1000)];
  EXPECT_EQ(drawn.size(), 1000U);
  EXPECT_EQ(drawn.rbegin()->first, 999);
  EXPECT_GT(std::min(drawn[511], drawn[512]), 20 * drawn[709]);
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
