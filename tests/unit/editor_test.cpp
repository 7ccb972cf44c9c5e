#include <gtest/gtest.h>

#include <algorithm>

#include "crosscheck/linked/task.hpp"
#include "crosscheck/shrink/shrink.hpp"
#include "tests/unit/problems.hpp"

namespace crosscheck {
namespace {

TEST(Mutator, KeepsInputsValidAndShortEnough) {
  for (const Problem* problem : problems_named("")) {
    Random random(1);
    std::string text = "not an input";
    int changes = 0;
    for (int i = 0; i < 3000; ++i) {
      const std::string next = mutate(parser_of(*problem), text, 100, random);
      ASSERT_LE(next.size(), 100U);
      ASSERT_EQ(problem->write(problem->parse(next)), next);
      changes += next != text ? 1 : 0;
      text = next;
    }
    EXPECT_GT(changes, 2700) << problem->name;
  }
}

bool never() { return false; }

std::string shrunk_for(const std::string& name, const std::string& mutant, int size) {
  const Problem& problem = problem_called(name);
  const auto fails = [&](const AnyInput& input) {
    return !problem.same_outcome(problem.reference(input).value(),
                                 find_named(problem.mutants, mutant, "").solve(input));
  };
  Random random(1);
  AnyInput input = problem.generate(random, size);
  while (!fails(input)) input = problem.generate(random, size);
  std::string smallest = shrink(
      parser_of(problem), problem.write(input),
      [&](const Draft& draft) { return fails(problem.parse(draft.text)); }, never);
  EXPECT_TRUE(fails(problem.parse(smallest)));
  return smallest;
}

int lines_of(const std::string& text) { return static_cast<int>(std::ranges::count(text, '\n')); }

TEST(Shrinker, BringsLargeInputsDownToAFewLines) {
  EXPECT_EQ(shrunk_for("snake", "head-on-at-origin", 200), "1\n4\n1 L\n1 L\n2 L\n1 L\n");
  EXPECT_LE(lines_of(shrunk_for("snake", "clock-in-32-bits", 300)), 18);
  EXPECT_EQ(lines_of(shrunk_for("fishing", "three-on-a-cell", 500)), 4);
}

TEST(Shrinker, KeepsPlacesPointingAtTheirValues) {
  const auto looks_up_a_low_value = [](const Draft& draft) {
    const auto& tokens = draft.document.tokens;
    const List& values = draft.document.lists[1];
    return draft.text.find("cb") != std::string::npos &&
           std::ranges::any_of(tokens, [&](const Token& token) {
             return token.field == "place" && tokens[values.bounds[token.value - 1]].value <= -100;
           });
  };
  EXPECT_EQ(shrink(parser_of(problem_called("lookup")), "aacbca 6 5 9 7 -4321 8 2 3 1 4 6",
                   looks_up_a_low_value, never),
            "cb\n1 -100\n1 1\n");
}

}  // namespace
}  // namespace crosscheck
