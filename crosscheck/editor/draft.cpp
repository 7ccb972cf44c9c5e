#include "crosscheck/editor/draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace crosscheck {
namespace {

long double excess(const Token& token) {
  return std::abs(static_cast<long double>(token.value) - simplest(token));
}

long double total_excess(const Document& document) {
  long double total = 0;
  for (const Token& token : document.tokens) total += excess(token);
  return total;
}

}  // namespace

std::optional<Draft> draft_from_text(const Format& format, const std::string& text) {
  Draft draft;
  draft.document.tokens.reserve(text.size() / 2 + 1);
  Reader reader(text, "draft");
  reader.repair_into(draft.document);
  try {
    draft.text = format.rewrite(reader);
  } catch (const InputError&) {
    return std::nullopt;
  }
  return draft;
}

std::optional<Draft> draft_from_tokens(const Format& format, std::span<const Token> tokens) {
  std::string text;
  std::size_t word = 0;
  for (const Token& token : tokens) {
    if (token.word == 0 || token.word != word) text += ' ';
    word = token.word;
    if (token.alphabet.empty()) {
      text += fmt::format_int(token.value).c_str();
    } else {
      text += token.alphabet[std::clamp(token.value, token.low, token.high)];
    }
  }
  return draft_from_text(format, text);
}

std::vector<Token> spliced(const Document& document, const List& list, std::size_t first,
                           std::size_t count, std::span<const Token> replacement,
                           std::size_t added) {
  const std::span<const Token> old = document.tokens;
  const auto before = old.first(list.bounds[first]);
  const auto after = old.subspan(list.bounds[first + count]);
  std::vector<Token> tokens;
  tokens.reserve(before.size() + replacement.size() + after.size());
  for (const auto part : {before, replacement, after}) {
    tokens.insert(tokens.end(), part.begin(), part.end());
  }
  if (list.count) tokens[*list.count].value += static_cast<std::int64_t>(added - count);
  return tokens;
}

std::span<const Token> record_of(const Document& document, const List& list, std::size_t index) {
  return std::span(document.tokens)
      .subspan(list.bounds[index], list.bounds[index + 1] - list.bounds[index]);
}

int size_of(const Document& document) {
  std::size_t size = 0;
  for (const List& list : document.lists) size = std::max(size, list.size());
  return static_cast<int>(size);
}

bool is_simpler(const Document& a, const Document& b) {
  if (a.tokens.size() != b.tokens.size()) return a.tokens.size() < b.tokens.size();
  if (const auto order = total_excess(a) <=> total_excess(b); order != 0) return order < 0;
  return std::ranges::lexicographical_compare(a.tokens, b.tokens, {}, excess, excess);
}

std::int64_t simplest(const Token& token) {
  return std::clamp<std::int64_t>(0, token.low, token.high);
}

}  // namespace crosscheck
