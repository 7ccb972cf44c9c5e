#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <sstream>

#include "crosscheck/format/edits.hpp"
#include "crosscheck/format/inferred/inferred_parser.hpp"
#include "crosscheck/shrink/editable_text.hpp"
#include "tests/unit/holds.hpp"

namespace crosscheck {
namespace {

struct Shrunk {
  std::string text;
  // Of all the texts that were run.
  std::size_t bytes_tried = 0;
};

Shrunk shrunk(const std::string& start, const TextFails& fails,
              const std::vector<std::string>& samples = {}) {
  std::size_t bytes = 0;
  const auto counting = [&](const std::string& text) {
    bytes += text.size();
    return fails(text);
  };
  const std::string text =
      shrunk_by_examples(start, samples, [](const std::string&) { return true; }, counting, never);
  return {text, bytes};
}

TextFails has(const std::string& word) {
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

TEST(InferredFormat, ACountFollowsItsListAndValuesStayInTheirRange) {
  EXPECT_EQ(shrunk(list_of(5000), has("777")).text, "2\n10 777\n");
}

TEST(InferredFormat, SamplesWidenTheRanges) {
  EXPECT_EQ(shrunk(list_of(5000), has("777"), {"1\n3\n"}).text, "1\n777\n");
}

TEST(InferredFormat, AGridStaysARectangle) {
  Random random(1);
  std::string text = "40 60\n";
  for (int cell = 0; cell < 40 * 60; ++cell) {
    text += cell == 1000 ? 'X' : random.one_of({'.', '#'});
    if (cell % 60 == 59) text += '\n';
  }
  const std::string least = shrunk(text, has("X")).text;
  EXPECT_TRUE(least.starts_with("2 2\n") && least.size() == 10 && least[6] == '\n') << least;
}

TEST(InferredFormat, ANumberIsNoWordJustBecauseItsNeighbourCountsItsDigits) {
  EXPECT_EQ(shrunk("5 69001\n", has(" ")).text, "2 3\n");
}

TEST(InferredFormat, TheWorkGrowsInProportionToTheInput) {
  const std::size_t for_one = shrunk(list_of(20'000), has("777")).bytes_tried;
  EXPECT_LE(shrunk(list_of(200'000), has("777")).bytes_tried, 12 * for_one);
}

// A kind of input, and its rules as a person would check them.
struct Family {
  std::string (*make)(Choices&, int size);
  bool (*is_valid)(std::istream&);
};

std::vector<int> row_in(std::istream& text, int count) {
  std::vector<int> row(std::max(count, 0));
  for (int& value : row) text >> value;
  return row;
}

int number_from(std::istream& text) { return row_in(text, 1)[0]; }

const Family permutations{[](Choices& choices, int size) {
                            std::vector<int> values(size);
                            std::iota(values.begin(), values.end(), 1);
                            choices.shuffle(values);
                            return fmt::format("{}\n{}\n", size, fmt::join(values, " "));
                          },
                          [](std::istream& text) {
                            const std::vector<int> row = row_in(text, number_from(text));
                            const std::set values(row.begin(), row.end());
                            return values.size() == row.size() && *values.begin() == 1 &&
                                   *values.rbegin() == std::ssize(row);
                          }};

const Family sorted_lists{[](Choices& choices, int size) {
                            std::vector<int> values{choices.pick(1, 50)};
                            while (std::ssize(values) < size)
                              values.push_back(values.back() + choices.pick(1, 50));
                            return fmt::format("{}\n{}\n", size, fmt::join(values, " "));
                          },
                          [](std::istream& text) {
                            const std::vector<int> row = row_in(text, number_from(text));
                            return std::ranges::adjacent_find(row, std::greater_equal{}) ==
                                   row.end();
                          }};

const Family trees{
    [](Choices& choices, int size) {
      std::string text = fmt::format("{}\n", size);
      for (int vertex = 2; vertex <= size; ++vertex)
        text += fmt::format("{} {}\n", choices.pick(std::max(1, vertex - 5), vertex - 1), vertex);
      return text;
    },
    [](std::istream& text) {
      std::vector<int> pieces(number_from(text) + 1);
      std::iota(pieces.begin(), pieces.end(), 0);
      for (std::size_t edges = 2; edges < pieces.size(); ++edges) {
        const std::vector<int> ends = row_in(text, 2);
        std::ranges::replace(pieces, int{pieces.at(ends[0])}, int{pieces.at(ends[1])});
      }
      return std::set(pieces.begin(), pieces.end()).size() == 2;
    }};

const Family several_cases{[](Choices& choices, int size) {
                             std::string text = fmt::format("{}\n", size / 4);
                             for (int left = size / 4; left > 0; --left) {
                               std::vector<int> values(choices.pick(1, 9));
                               for (int& value : values) value = choices.pick(100, 999);
                               text +=
                                   fmt::format("{}\n{}\n", values.size(), fmt::join(values, " "));
                             }
                             return text;
                           },
                           [](std::istream& text) {
                             bool has_values = true;
                             for (int left = number_from(text); left > 0; --left)
                               has_values &= !row_in(text, number_from(text)).empty();
                             return has_values;
                           }};

bool is_of(const Family& family, const std::string& text) {
  std::istringstream stream(text);
  return family.is_valid(stream) && stream && (stream >> std::ws).eof();
}

Family any_family(Choices& choices) {
  return choices.one_of({permutations, sorted_lists, trees, several_cases});
}

TEST(InferredFormat, AParsedInputWritesBackTheSame) {
  expect_always([](Choices& choices) {
    std::string text;
    for (int lines = choices.pick(1, 8); lines > 0; --lines) {
      for (int words = choices.pick(1, 5); words > 0; --words)
        text += choices.one_of<std::string>({"0", "2", "3", "-17", "0.50", "007", "ab", "#."}) +
                (words > 1 ? " " : "\n");
    }
    if (choices.one_in(2)) text = any_family(choices).make(choices, choices.pick(4, 60));
    const auto parser = InferredParser::of(text, {});
    RC_PRE(static_cast<bool>(parser));
    RC_ASSERT(text_of(parser->parse(text).value().cells) == text);
  });
}

TEST(InferredFormat, AnEditThatItAllowsIsValid) {
  int allowed = 0;
  expect_always([&](Choices& choices) {
    const Family family = any_family(choices);
    const std::string text = family.make(choices, choices.pick(20, 60));
    const auto parser = InferredParser::of(text, {});
    const ParsedInput input = parser->parse(text).value();
    const std::string other =
        parser->repair(*input.format, edited(input, Reach::within, choices)).value_or(text);
    if (other == text || !parser->allows(other)) return;
    ++allowed;
    RC_ASSERT(is_of(family, other));
  });
  EXPECT_GT(allowed, 30);
}

TEST(InferredFormat, AShrunkInputStillFailsAndIsValidAndNoLarger) {
  expect_always([](Choices& choices) {
    const Family family = any_family(choices);
    const std::string start = family.make(choices, choices.pick(20, 40));
    const std::size_t needed = choices.pick(4, 8);
    const auto fails = [&](const std::string& text) { return tokens_of(text).size() >= needed; };
    const std::string smallest = shrunk(start, fails).text;
    RC_ASSERT(fails(smallest));
    RC_ASSERT(is_of(family, smallest));
    RC_ASSERT(tokens_of(smallest).size() <= needed + 3);
  });
}

}  // namespace
}  // namespace crosscheck
