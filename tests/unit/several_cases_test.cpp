#include "crosscheck/format/several_cases.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "crosscheck/problem/choices.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// A case is lines of numbers up to a line "0", which no layout describes. Its answer is their sum.
std::optional<Reply> sums_of_cases(bool reads_all, const std::string& input) {
  std::istringstream words(input);
  int count = 0;
  std::string output;
  words >> count;
  for (int index = 1; index <= count; ++index) {
    int sum = 0;
    for (int number = 0; words >> number && number != 0;) sum += number;
    output += "Case #" + std::to_string(index) + ": " + std::to_string(sum) + "\n";
  }
  const auto position = static_cast<std::size_t>(words.tellg());
  return Reply{output, reads_all ? input.size() : std::min(position, input.size())};
}

TEST(SeveralCases, OneIsCutOutWhereNoLayoutFits) {
  const std::string wanted = "5\n777 1\n0\n";
  for (const int place : {0, 1, 499, 500, 731, 999}) {
    Random random(place);
    std::string input = "1000\n";
    for (int index = 0; index < 1000; ++index) {
      for (int lines = index == place ? 0 : random.pick(1, 4); lines > 0; --lines)
        input += random.one_of({"3\n", "1 2\n", "4 4 9\n"});
      input += index == place ? wanted : "0\n";
    }
    const auto fails = [](const std::string& text) { return mentions(text, {"777"}); };
    for (const bool reads_all : {false, true})
      EXPECT_EQ(cut_to_failing_cases(input, std::bind_front(sums_of_cases, reads_all), fails),
                "1\n" + wanted)
          << place;
  }
}

TEST(SeveralCases, ACountOfSomethingElseIsNotCut) {
  const auto lines_so_far = [](const std::string& input) {
    std::string output;
    for (std::size_t line = 1; line < split(input).size(); ++line)
      output += std::to_string(line) + "\n";
    return std::optional(Reply{output, input.size()});
  };
  const std::string input = "4\n1\n2\n3\n4\n";
  EXPECT_EQ(cut_to_failing_cases(input, lines_so_far, [](const std::string&) { return true; }),
            input);
}

TEST(SeveralCases, OnlyTheNumberOfACaseMayDiffer) {
  EXPECT_TRUE(is_joined_answer("Case 1 7\nCase 2 8\n", {"Case 1 7\n", "Case 1 8\n"}));
  EXPECT_FALSE(is_joined_answer("Case 1 7\nCase 2 9\n", {"Case 1 7\n", "Case 1 8\n"}));
  EXPECT_FALSE(is_joined_answer("7\n", {"7\n", ""}));
  EXPECT_FALSE(is_joined_answer("7\n8\n9\n", {"7\n", "8\n"}));
}

}  // namespace
}  // namespace crosscheck
