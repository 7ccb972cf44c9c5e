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

}  // namespace crosscheck
