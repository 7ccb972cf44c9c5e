#include "crosscheck/format/hint.hpp"

#include <algorithm>
#include <charconv>

#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

struct Numeral {
  std::string_view text;
  std::int64_t value;
};

std::vector<Numeral> numerals_of(std::string_view text) {
  std::vector<Numeral> numerals;
  for (const std::string_view token : tokens_of(text)) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(token.begin(), token.end(), value);
    if (error == std::errc{} && end == token.end()) numerals.push_back({token, value});
  }
  return numerals;
}

bool is_letter(std::int64_t value) { return value > ' ' && value <= '~'; }

}  // namespace

bool Hint::stands_in(std::string_view text) const {
  const std::string digits = std::to_string(from);
  for (std::size_t at = 0; (at = text.find(digits, at)) != std::string_view::npos; ++at) {
    const std::size_t end = at + digits.size();
    if ((at == 0 || text[at - 1] <= ' ') && (end == text.size() || text[end] <= ' ')) return true;
  }
  return false;
}

std::int64_t Hint::applied_to(std::int64_t value, Choices& choices) const {
  // The comparison may be "less than".
  const __int128 goal = __int128{to} + choices.one_of({0, 0, 0, 0, -1, 1});
  const __int128 gap = goal - from;
  // It may be part of a sum, a difference or a product, or be cut down by a remainder.
  const __int128 scaled =
      from != 0 && value > 0 && from % value == 0 ? goal / (from / value) : goal;
  const __int128 wanted =
      value == from ? goal : choices.one_of({value + gap, value + gap, value - gap, scaled, goal});
  return static_cast<std::int64_t>(std::clamp<__int128>(wanted, -INT64_MAX, INT64_MAX));
}

std::string Hint::applied_to(const std::string& text, Choices& choices) const {
  std::string changed = text;
  std::vector<Numeral> numerals = numerals_of(text);
  const bool is_there = stands_in(text);
  if (is_letter(from) && is_letter(to) && (numerals.empty() || (!is_there && choices.one_in(2)))) {
    const std::size_t at = text.find(static_cast<char>(from), choices.pick(0, text.size()));
    if (at != std::string::npos) changed[at] = static_cast<char>(to);
    return changed;
  }
  const bool is_direct = is_there && !choices.one_in(6);
  if (is_direct) std::erase_if(numerals, [&](const Numeral& one) { return one.value != from; });
  if (numerals.empty()) return changed;
  if (!is_direct || !choices.one_in(5)) numerals = {numerals[choices.pick(0, numerals.size() - 1)]};
  const std::string digits = std::to_string(applied_to(numerals.front().value, choices));
  for (std::size_t i = numerals.size(); i-- > 0;)
    changed.replace(numerals[i].text.data() - text.data(), numerals[i].text.size(), digits);
  return changed;
}

}  // namespace crosscheck
