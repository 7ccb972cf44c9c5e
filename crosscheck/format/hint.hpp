// A program compared one number with another. If the first came from the input, an input with the
// second in its place may take the other branch.
#pragma once

#include <string>

#include "crosscheck/problem/choices.hpp"

namespace crosscheck {

struct Hint {
  std::int64_t from;
  std::int64_t to;

  bool stands_in(std::string_view text) const;
  // A new value for a number, which is `from` or may have gone into it.
  std::int64_t applied_to(std::int64_t value, Choices& choices) const;
  // The text with one or more of its numbers or letters changed so. It need not be valid.
  std::string applied_to(const std::string& text, Choices& choices) const;
};

}  // namespace crosscheck
