// A valid input that can be edited. The shrinker, the fuzzer's mutator and the search for slow
// inputs all edit records and numbers, and the format's own reader says what is valid.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "crosscheck/editor/format.hpp"
#include "crosscheck/input/document.hpp"

namespace crosscheck {

struct Draft {
  // In the judge's layout.
  std::string text;
  Document document;
};

// Numbers out of range are moved into it. Gives nothing if a rule is still broken.
std::optional<Draft> draft_from_text(const Format& format, const std::string& text);
std::optional<Draft> draft_from_tokens(const Format& format, std::span<const Token> tokens);

// The document's tokens, with `count` records from `first` replaced by `added` new ones.
std::vector<Token> spliced(const Document& document, const List& list, std::size_t first,
                           std::size_t count, std::span<const Token> replacement = {},
                           std::size_t added = 0);

std::span<const Token> record_of(const Document& document, const List& list, std::size_t index);

// The number of records in the longest list.
int size_of(const Document& document);

// The strict order that shrinking follows: fewer tokens, then smaller numbers.
bool is_simpler(const Document& a, const Document& b);

// A token's simplest value: the one in range that is nearest to zero.
std::int64_t simplest(const Token& token);

}  // namespace crosscheck
