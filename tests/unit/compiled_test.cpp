#include <gtest/gtest.h>

#include <algorithm>

#include "crosscheck/linked/compiled_inputs.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"
#include "tests/unit/holds.hpp"
#include "tests/unit/problems.hpp"

namespace crosscheck {
namespace {

TEST(Mutator, KeepsInputsValidAndShortEnough) {
  for (const Problem* problem : problems_named("")) {
    Random random(1);
    std::string text = "not an input";
    int changes = 0;
    for (int i = 0; i < 3000; ++i) {
      const std::string next = CompiledInputs(*problem).mutate(text, {}, 100, random);
      ASSERT_LE(next.size(), 100U);
      ASSERT_EQ(problem->write(problem->parse(next)), next);
      changes += next != text ? 1 : 0;
      text = next;
    }
    EXPECT_GT(changes, 2700) << problem->name;
  }
}

std::string shrunk_for(const std::string& name, const std::string& mutant, int size) {
  const Problem& problem = problem_called(name);
  const auto fails = [&](const AnyInput& input) {
    return !problem.same_outcome(problem.reference(input).value(),
                                 find_named(problem.mutants, mutant, "").solve(input));
  };
  Random random(1);
  AnyInput input = problem.generate(random, size);
  while (!fails(input)) input = problem.generate(random, size);
  std::string smallest = shrunk(
      problem, problem.write(input),
      [&](const std::string& text) { return fails(problem.parse(text)); }, never);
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
  const auto looks_up_a_low_value = [](const std::string& text) {
    const Lines lines(text);
    const auto is_low = [&](std::string_view place) {
      return number_in(lines[1][whole_in(place).value()]) <= -100;
    };
    return mentions(text, {"cb"}) && std::ranges::any_of(lines[2].subspan(1), is_low);
  };
  EXPECT_EQ(shrunk(problem_called("lookup"), "aacbca 6 5 9 7 -4321 8 2 3 1 4 6",
                   looks_up_a_low_value, never),
            "cb\n1 -100\n1 1\n");
}

TEST(Shrinker, TakesTheWidestNumbers) {
  const auto is_low = [](const std::string& text) { return number_in(Lines(text)[1][1]) < -5; };
  EXPECT_EQ(shrunk(problem_called("lookup"), "a 2 -9223372036854775808 9223372036854775807 0",
                   is_low, never),
            "a\n1 -6\n0\n");
}

const Problem& any_problem(Choices& choices) {
  return problem_called(choices.one_of({"snake", "fishing"}));
}

bool is_valid(const Problem& problem, const std::string& text) {
  return parser_of(problem).complaint(text).empty() && parser_of(problem).tidy(text) == text;
}

TEST(CompiledFormat, AParsedInputWritesBackTheSame) {
  expect_always([](Choices& choices) {
    const Problem& problem = any_problem(choices);
    const std::string text = problem.write(problem.generate_up_to(choices, 200));
    RC_ASSERT(text_of(parser_of(problem).parse(text).value().cells) == text);
  });
}

TEST(CompiledFormat, WhatIsMadeOrEditedIsValid) {
  expect_always([](Choices& choices) {
    const Problem& problem = any_problem(choices);
    CompiledInputs inputs(problem);
    const Case made = inputs
                          .make({choices.one_of({Stage::growing, Stage::largest}),
                                 choices.pick(1, 50), choices.pick(0, 20)},
                                choices)
                          .value();
    RC_ASSERT(is_valid(problem, made.input));
    RC_ASSERT(is_valid(problem, inputs.edit(made, {}, choices).value_or(made).input));
  });
}

TEST(CompiledFormat, AShrunkInputStillFailsAndIsValidAndNoLarger) {
  expect_always([](Choices& choices) {
    const Problem& problem = any_problem(choices);
    const std::string start = problem.write(problem.generate_up_to(choices, 30));
    const std::vector<std::string_view> words = tokens_of(start);
    const std::string_view needed = words[choices.pick(0, words.size() - 1)];
    const auto fails = [&](const std::string& text) {
      return std::ranges::count(tokens_of(text), needed) > 0;
    };
    const std::string smallest = shrunk(problem, start, fails, never);
    RC_ASSERT(fails(smallest));
    RC_ASSERT(is_valid(problem, smallest));
    RC_ASSERT(smallest.size() <= start.size());
    RC_ASSERT(lines_of(smallest) <=
              2 + (needed == words[problem.name == "snake" ? 1 : 2] ? lines_of(start) : 1));
  });
}

}  // namespace
}  // namespace crosscheck
