#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "crosscheck/engine/task.hpp"
#include "crosscheck/format/input_format.hpp"

namespace crosscheck {
namespace {

struct Shrunk {
  std::string text;
  // Of all the texts that were run.
  std::size_t bytes_tried = 0;
};

Shrunk shrunk(const std::string& start, const Smallest::Fails& fails,
              std::vector<std::string> samples = {}) {
  std::size_t bytes = 0;
  const IsOver never = [] { return false; };
  const auto counting = [&](const std::string& text) {
    bytes += text.size();
    return fails(text);
  };
  Smallest least(start, counting, never);
  shrink_text(least, {.samples = std::move(samples),
                      .is_well_read = [](const std::string&) { return true; }});
  return {least.text(), bytes};
}

Smallest::Fails has(const std::string& word) {
  return [=](const std::string& text) { return text.find(word) != std::string::npos; };
}

// A count, and as many numbers from 10 to 99. The only 777 is a third of the way along.
std::string list_of(int count) {
  Random random(1);
  std::string text = fmt::format("{}\n", count);
  for (int i = 0; i < count; ++i)
    text +=
        fmt::format("{}{}", i == count / 3 ? 777 : random.pick(10, 99), i + 1 < count ? ' ' : '\n');
  return text;
}

TEST(Shape, ACountFollowsItsListAndValuesStayInTheirRange) {
  EXPECT_EQ(shrunk(list_of(5000), has("777")).text, "2\n10 777\n");
}

TEST(Shape, SamplesWidenTheRanges) {
  EXPECT_EQ(shrunk(list_of(5000), has("777"), {"1\n3\n"}).text, "1\n777\n");
}

TEST(Shape, AGridStaysARectangle) {
  Random random(1);
  std::string text = "40 60\n";
  for (int cell = 0; cell < 40 * 60; ++cell) {
    text += cell == 1000 ? 'X' : random.one_of({'.', '#'});
    if (cell % 60 == 59) text += '\n';
  }
  const std::string least = shrunk(text, has("X")).text;
  EXPECT_TRUE(least.starts_with("2 2\n") && least.size() == 10 && least[6] == '\n') << least;
}

TEST(Shape, ANumberIsNoWordJustBecauseItsNeighbourCountsItsDigits) {
  EXPECT_EQ(shrunk("5 69001\n", has(" ")).text, "2 3\n");
}

TEST(Shape, TheWorkGrowsInProportionToTheInput) {
  const std::size_t for_one = shrunk(list_of(20'000), has("777")).bytes_tried;
  EXPECT_LE(shrunk(list_of(200'000), has("777")).bytes_tried, 12 * for_one);
}

}  // namespace
}  // namespace crosscheck
