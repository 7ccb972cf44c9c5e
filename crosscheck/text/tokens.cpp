#include "crosscheck/text/tokens.hpp"

#include <cmath>
#include <cstdlib>
#include <string>

namespace crosscheck {

std::vector<std::string_view> tokens_of(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n\v\f";
  std::vector<std::string_view> tokens;
  for (std::size_t start = text.find_first_not_of(blanks); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(blanks, start);
    tokens.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(blanks, end);
  }
  return tokens;
}

std::optional<long double> number_in(std::string_view token) {
  // strtold would also take "nan", "inf" and hexadecimal.
  if (token.empty() || token.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
    return std::nullopt;
  const std::string text(token);
  char* end = nullptr;
  const long double number = std::strtold(text.c_str(), &end);
  return *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

Lines::Lines(std::string_view text) {
  const auto is_gap = [](char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\r'; };
  const auto end_line = [&] {
    if (words_.size() > starts_.back()) {
      starts_.push_back(words_.size());
      precedes_empty_line_.push_back(false);
    } else if (size() > 0) {
      precedes_empty_line_.back() = true;
    }
  };
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    while (at < text.size() && !is_gap(text[at])) ++at;
    if (at > start) words_.push_back(text.substr(start, at - start));
    if (at == text.size() || text[at] == '\n') end_line();
    ++at;
  }
  if (words_.size() > starts_.back()) end_line();
}

std::optional<Decimal> decimal_in(std::string_view word) {
  const bool is_negative = word.starts_with('-');
  word.remove_prefix(is_negative ? 1 : 0);
  if (word.empty() || word.front() == '.' || word.back() == '.') return std::nullopt;
  if (word.size() > 1 && word[0] == '0' && word[1] != '.') return std::nullopt;
  // Half the range, so that two of them can be added or subtracted.
  constexpr std::int64_t most = INT64_MAX / 20;
  Decimal number{0, 0};
  for (std::size_t at = 0; at < word.size(); ++at) {
    if (word[at] == '.' && number.digits == 0 && word.size() - at <= 18) {
      number.digits = static_cast<int>(word.size() - at - 1);
    } else if (word[at] >= '0' && word[at] <= '9' && number.value < most) {
      number.value = 10 * number.value + (word[at] - '0');
    } else {
      return std::nullopt;
    }
  }
  if (is_negative && number.value == 0) return std::nullopt;
  if (is_negative) number.value = -number.value;
  return number;
}

std::optional<std::int64_t> whole_in(std::string_view word) {
  const std::optional<Decimal> number = decimal_in(word);
  return number && number->digits == 0 ? std::optional(number->value) : std::nullopt;
}

}  // namespace crosscheck
