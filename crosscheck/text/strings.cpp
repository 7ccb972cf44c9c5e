#include "crosscheck/text/strings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace crosscheck {
namespace {

// The length of the printable character that `text` starts with, or 0.
std::size_t printable_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return (lead >= ' ' && lead != 0x7f) || lead == '\n' || lead == '\t' ? 1 : 0;
  const std::size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  if (lead < 0xc2 || lead > 0xf4 || text.size() < length) return 0;
  if (!std::ranges::all_of(text.substr(1, length - 1), is_continuation)) return 0;
  // Controls, overlong forms, surrogates, and what lies past the end of Unicode.
  const auto next = static_cast<unsigned char>(text[1]);
  const bool excluded = ((lead == 0xc2 || lead == 0xe0) && next < 0xa0) ||
                        (lead == 0xed && next >= 0xa0) || (lead == 0xf0 && next < 0x90) ||
                        (lead == 0xf4 && next >= 0x90);
  // XML has no place for these two.
  const bool is_no_character = text.starts_with("\xef\xbf\xbe") || text.starts_with("\xef\xbf\xbf");
  return excluded || is_no_character ? 0 : length;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    if (text.starts_with("\r\n")) text.remove_prefix(1);
    const std::size_t length = printable_length(text);
    safe += length > 0 ? std::string(text.substr(0, length))
                       : fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return safe;
}

std::string on_one_line(std::string_view name) {
  return printable(replaced(replaced(std::string(name), "\n", "\\x0a"), "\t", "\\x09"));
}

std::string excerpt(std::string_view text, std::size_t lines, std::size_t bytes) {
  std::size_t end = 0;
  for (std::size_t line = 0; line < lines && end < text.size(); ++line) {
    end = std::min(text.find('\n', end), text.size() - 1) + 1;
  }
  end = std::min(end, bytes);
  if (end == text.size()) return std::string(text);
  return fmt::format("{}… ({} more bytes)", text.substr(0, end), with_commas(text.size() - end));
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> phrases) {
  return std::ranges::any_of(
      phrases, [&](auto phrase) { return text.find(phrase) != std::string_view::npos; });
}

std::string replaced(std::string text, std::string_view marker, const std::string& value) {
  for (std::size_t at = 0; (at = text.find(marker, at)) != std::string::npos; at += value.size()) {
    text.replace(at, marker.size(), value);
  }
  return text;
}

std::string indented(std::string_view text) {
  std::string result;
  for (const char letter : text) {
    if ((result.empty() || result.back() == '\n') && letter != '\n') result += "  ";
    result += letter;
  }
  return result;
}

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(digits.begin() + at, ',');
  return digits;
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

}  // namespace crosscheck
