// An input as the reader saw it: its numbers with their bounds, and which of them form records.
// This is all that the editor knows of a problem.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace crosscheck {

struct Token {
  std::int64_t value;
  std::int64_t low;
  std::int64_t high;
  std::string_view field;
  // If there is one, `value` is a place in it.
  std::string_view alphabet = {};
  // Letters with the same number, other than 0, form one word.
  std::size_t word = 0;
  bool is_count = false;
};

struct List {
  // The token that holds the number of records. A word has none.
  std::optional<std::size_t> count;
  // Record i is the tokens from bounds[i] up to bounds[i + 1].
  std::vector<std::size_t> bounds;

  std::size_t size() const { return bounds.size() - 1; }
};

struct Document {
  std::vector<Token> tokens;
  std::vector<List> lists;
};

}  // namespace crosscheck
