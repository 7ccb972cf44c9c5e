#include <fmt/format.h>
#include <gtest/gtest.h>

#include "crosscheck/format/inferred/example_rules.hpp"
#include "crosscheck/problem/choices.hpp"

namespace crosscheck {
namespace {

ExampleRules rules_of(const std::function<std::string(Choices&)>& make,
                      const std::vector<std::string>& extremes = {}) {
  Random random(1);
  std::vector<std::string> examples(100);
  for (std::string& example : examples) example = make(random);
  return {examples, extremes};
}

// A count, and so many lines.
auto lines_of(const std::function<std::string(Choices&)>& line) {
  return [=](Choices& choices) {
    const int count = choices.pick(2, 20);
    std::string text = fmt::format("{}\n", count);
    for (int i = 0; i < count; ++i) text += line(choices) + "\n";
    return text;
  };
}

auto row_within(int low, int high) {
  return [=](Choices& choices) {
    const int count = choices.pick(2, 20);
    std::string text = fmt::format("{}\n", count);
    for (int i = 1; i <= count; ++i)
      text += fmt::format("{}{}", choices.pick(low, high), i < count ? ' ' : '\n');
    return text;
  };
}

void expect_broken(const ExampleRules& rules, const std::string& text, const std::string& words) {
  EXPECT_NE(rules.broken_by(text).find(words), std::string::npos) << text << rules.broken_by(text);
}

constexpr int billion = 1'000'000'000;

TEST(ExampleRules, WideRangesGiveDistinctValuesAndNarrowOnesDoNot) {
  const ExampleRules wide = rules_of(row_within(1, billion));
  EXPECT_EQ(wide.broken_by("3\n5 7 5\n"), "in the numbers on line 2, no two are equal");
  EXPECT_EQ(wide.broken_by("3\n1 2 1000000000\n"), "");
  EXPECT_EQ(wide.broken_by("1\n1\n"), "");
  EXPECT_EQ(rules_of(row_within(1, 30)).broken_by("3\n5 5 5\n"), "");
  expect_broken(wide, "3\n5 7\n", "as long as its count");
}

TEST(ExampleRules, ZeroIsLegalOnlyAtTheEndOfARange) {
  expect_broken(rules_of(row_within(-billion, billion)), "2\n0 4\n", "no value is 0");
  expect_broken(rules_of(row_within(0, billion)), "2\n0 4\n", "above 0");
  EXPECT_EQ(rules_of(row_within(0, billion), {"2\n0 81723\n"}).broken_by("2\n0 4\n"), "");
}

TEST(ExampleRules, PointsDifferAndDoNotLineUp) {
  const ExampleRules rules = rules_of(lines_of([](Choices& choices) {
    const int x = choices.pick(1, billion);
    return fmt::format("{} {}", x, choices.pick(1, billion));
  }));
  EXPECT_EQ(rules.broken_by("3\n1 9\n4 2\n7 8\n"), "");
  expect_broken(rules, "2\n3 3\n4 5\n", "differ");
  expect_broken(rules, "2\n3 4\n3 5\n", "no two are equal");
  expect_broken(rules, "3\n1 9\n2 8\n7 3\n", "no three lie on a line");
}

TEST(ExampleRules, WordsAndRealNumbers) {
  const ExampleRules words = rules_of(lines_of([](Choices& choices) {
    std::string word(choices.pick(8, 14), 'a');
    for (char& letter : word) letter = choices.pick('a', 'z');
    return word;
  }));
  expect_broken(words, "2\nabc\nabc\n", "no two are equal");
  EXPECT_EQ(words.broken_by("2\naaa\naab\n"), "");
  const ExampleRules reals = rules_of(lines_of(
      [](Choices& choices) { return fmt::format("0.{:09}", choices.pick(1, billion - 1)); }));
  expect_broken(reals, "2\n0.5\n0.50\n", "no two are equal");
  EXPECT_EQ(reals.broken_by("2\n0.5\n0.05\n"), "");
}

TEST(ExampleRules, NumbersWithExponentsAreNumbers) {
  const auto points_times = [](double scale) {
    return rules_of(lines_of([=](Choices& choices) {
      const double x = scale * static_cast<double>(choices.pick(1, billion));
      return fmt::format("{:.8e} {:.8e}", x, scale * static_cast<double>(choices.pick(1, billion)));
    }));
  };
  const ExampleRules large = points_times(1000);
  EXPECT_EQ(large.broken_by("2\n1e+09 5e+09\n3e+09 4e+09\n"), "");
  expect_broken(large, "2\n1e+09 5e+09\n1000000000 4e+09\n", "no two are equal");
  expect_broken(large, "3\n1e+09 9e+09\n2e+09 8e+09\n7e+09 3e+09\n", "no three lie on a line");
  // No digit may be lost, or values that differ would seem equal.
  for (const double scale : {1e-17, 1e-15, 1e-7}) {
    const ExampleRules rules = points_times(scale);
    const auto points = [=](double x) {
      return fmt::format("2\n{:e} {:e}\n{:e} {:e}\n", 3.01e8 * scale, 5e8 * scale, x * scale,
                         4e8 * scale);
    };
    EXPECT_EQ(rules.broken_by(points(3.02e8)), "") << scale;
    expect_broken(rules, points(3.01e8), "no two are equal");
  }
}

TEST(ExampleRules, ADenseGraphIsConnected) {
  const ExampleRules rules = rules_of([](Choices& choices) {
    const int vertices = choices.pick(2, 6);
    const int edges = choices.pick(80, 99);
    std::string text = fmt::format("{} {}\n", vertices, edges);
    for (int i = 0; i < 2 * edges; ++i)
      text += fmt::format("{}{}", choices.pick(1, vertices), i % 2 == 0 ? ' ' : '\n');
    return text;
  });
  expect_broken(rules, "3 4\n1 2\n2 1\n1 1\n1 2\n", "connected");
  EXPECT_EQ(rules.broken_by("3 4\n1 2\n2 3\n1 1\n1 2\n"), "");
}

}  // namespace
}  // namespace crosscheck
