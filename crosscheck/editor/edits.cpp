#include "crosscheck/editor/edits.hpp"

#include <algorithm>

namespace crosscheck {
namespace {

constexpr int tries = 8;

std::int64_t nudged(const Token& token, std::int64_t value, std::int64_t by) {
  std::int64_t sum = 0;
  return __builtin_add_overflow(value, by, &sum) ? value : std::clamp(sum, token.low, token.high);
}

// Faults sit where two numbers are equal or nearly so, and at the bounds.
std::int64_t new_value(const Token& token, const Document& document, Choices& choices) {
  const Token& other = document.tokens[choices.pick(0, document.tokens.size() - 1)];
  switch (choices.pick(0, 7)) {
    case 0: return choices.one_of({token.low, token.high});
    case 1: return choices.pick(token.low, token.high);
    case 2:
    case 3: return choices.skewed(token.low, token.high);
    case 4: return nudged(token, other.value, choices.pick(-1, 1));
    case 5: return nudged(token, token.value, choices.one_of({token.value, -(token.value / 2)}));
    default: return nudged(token, token.value, choices.one_of({-2, -1, -1, 1, 1, 2}));
  }
}

std::vector<Token> with_new_number(const Document& document, Choices& choices) {
  std::vector<Token> tokens = document.tokens;
  Token& chosen = tokens[choices.pick(0, tokens.size() - 1)];
  if (chosen.is_count) return {};
  chosen.value = new_value(chosen, document, choices);
  return tokens;
}

std::vector<Token> with_new_records(const Document& document, Choices& choices) {
  const List& list = document.lists[choices.pick(0, document.lists.size() - 1)];
  if (list.size() == 0) return {};
  const std::size_t at = choices.pick(0, list.size() - 1);
  const auto model = record_of(document, list, choices.pick(0, list.size() - 1));
  std::vector<Token> record(model.begin(), model.end());
  switch (choices.pick(0, 3)) {
    case 0: return spliced(document, list, at, choices.skewed(1, list.size() - at));
    case 1: {
      if (at + 1 == list.size()) return {};
      const auto first = record_of(document, list, at);
      const auto second = record_of(document, list, at + 1);
      record.assign(second.begin(), second.end());
      record.insert(record.end(), first.begin(), first.end());
      return spliced(document, list, at, 2, record, 2);
    }
    default:
      for (Token& token : record) {
        if (!token.is_count && !choices.one_in(4))
          token.value = new_value(token, document, choices);
      }
      return spliced(document, list, choices.one_of({at, list.size()}), 0, record, 1);
  }
}

}  // namespace

std::optional<Draft> edit_at_random(const Format& format, const Draft& draft, Choices& choices) {
  const Document& document = draft.document;
  for (int tried = 0; tried < tries; ++tried) {
    const bool on_records = !document.lists.empty() && choices.one_in(3);
    const auto tokens = (on_records ? with_new_records : with_new_number)(document, choices);
    if (tokens.empty()) continue;
    auto edited = draft_from_tokens(format, tokens);
    if (edited && edited->text != draft.text) return edited;
  }
  return std::nullopt;
}

std::string mutate(const Format& format, const std::string& text, std::size_t most_bytes,
                   Choices& choices) {
  // Edits alone take long to reach the shapes that the generator builds on purpose.
  if (const auto draft = choices.one_in(6) ? std::nullopt : draft_from_text(format, text)) {
    const auto edited = edit_at_random(format, *draft, choices);
    if (edited && edited->text.size() <= most_bytes) return edited->text;
  }
  // No record is shorter than a digit and a blank.
  int size = choices.skewed(1, std::clamp(static_cast<int>(most_bytes / 2), 1, format.max_size));
  constexpr std::size_t room_for_full_size = 1 << 18;
  if (most_bytes >= room_for_full_size && choices.one_in(2)) size = format.max_size;
  for (int tried = 0; tried < 4 * tries; ++tried) {
    std::string fresh = format.generate(choices, size);
    if (fresh.size() <= most_bytes) return fresh;
    size = std::max(1, static_cast<int>(size * most_bytes / fresh.size()));
  }
  return text.substr(0, most_bytes);
}

}  // namespace crosscheck
