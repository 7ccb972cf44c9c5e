#include "crosscheck/text/strings.hpp"

#include <fmt/format.h>
#include <unicode/utf8.h>

#include <algorithm>

namespace crosscheck {
namespace {

// The length of the printable character that `text` starts with, or 0.
std::size_t printable_length(std::string_view text) {
  std::int32_t length = 0;
  UChar32 code = 0;
  // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): in the library's macro.
  U8_NEXT(text, length, std::min<std::ptrdiff_t>(std::ssize(text), 4), code);
  // XML has no place for the last two. A broken character is below zero.
  const bool is_barred =
      code < ' ' || (code >= 0x7f && code < 0xa0) || code == 0xfffe || code == 0xffff;
  return is_barred && code != '\n' && code != '\t' ? 0 : length;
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
  return printable(replaced(replaced(name, "\n", "\\x0a"), "\t", "\\x09"));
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

std::string replaced(std::string_view text, std::string_view marker, const std::string& value) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(marker)) != std::string::npos;
       text.remove_prefix(at + marker.size()))
    result.append(text, 0, at).append(value);
  return result.append(text);
}

std::string indented(std::string_view text) {
  std::string result;
  for (const char letter : text) {
    if ((result.empty() || result.back() == '\n') && letter != '\n') result += "  ";
    result += letter;
  }
  return result;
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  for (std::size_t at = 0; at < text.size(); at += pieces.back().size() + 1)
    pieces.emplace_back(text.substr(at, text.find(separator, at) - at));
  return pieces;
}

std::string in_lower_case(std::string text) {
  for (char& letter : text)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

std::string with_commas(std::uint64_t number) { return fmt::to_string(fmt::group_digits(number)); }

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

}  // namespace crosscheck
