// Inputs that begin with the number of their cases. That is only a guess, until the reference's
// answer to the cases together proves to be its answers to them apart.
#pragma once

#include <functional>
#include <optional>

#include "crosscheck/text/lists.hpp"

namespace crosscheck {

struct CountedCases {
  std::int64_t count;
  // All that follows the first line.
  std::string body;

  std::string text() const { return std::to_string(count) + "\n" + body; }
};

// If the first line is one whole number, and more follows.
std::optional<CountedCases> counted_cases(const std::string& input);
// None unless the first line counts the others.
std::vector<CountedCases> lines_as_cases(const std::string& input);
CountedCases joined_cases(const std::vector<CountedCases>& parts);

struct Reply {
  std::string output;
  // With what it read ahead.
  std::size_t bytes_read;
};

// Nothing if the reference fails.
using AskReference = std::function<std::optional<Reply>(const std::string& input)>;

// Whether `whole` is the others one after another. Numbers such as that of "Case #2:" may differ.
bool is_joined_answer(const std::string& whole, const Words& parts);
bool answers_case_by_case(const AskReference& ask, const std::vector<CountedCases>& parts);

// Halves the cases for as long as one half `fails`. Gives the last text that did.
std::string cut_to_failing_cases(const std::string& input, const AskReference& ask,
                                 const std::function<bool(const std::string&)>& fails);

}  // namespace crosscheck
