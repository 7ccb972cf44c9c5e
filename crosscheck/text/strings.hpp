#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace crosscheck {

// A byte inside a UTF-8 character.
inline bool is_continuation(unsigned char byte) { return (byte & 0xc0) == 0x80; }

// Replaces control characters and broken UTF-8 by \xNN. Newlines and tabs stay.
std::string printable(std::string_view text);

// The same for a name, in which a newline or a tab is replaced too.
std::string on_one_line(std::string_view name);

// At most `lines` lines and `bytes` bytes, with a note of what was cut.
std::string excerpt(std::string_view text, std::size_t lines, std::size_t bytes = 4000);

std::string_view trimmed(std::string_view text);
// A trimmed excerpt.
inline std::string gist(std::string_view text, std::size_t lines = 6, std::size_t bytes = 300) {
  return excerpt(trimmed(text), lines, bytes);
}
bool mentions(std::string_view text, std::initializer_list<std::string_view> phrases);
std::string replaced(std::string_view text, std::string_view marker, const std::string& value);
std::string indented(std::string_view text);
// The pieces between separators. One at the very end starts no further piece.
std::vector<std::string> split(std::string_view text, char separator = '\n');
// An empty text stays empty.
inline std::string with_line_end(const std::string& text) {
  return text.empty() || text.ends_with('\n') ? text : text + "\n";
}
std::string in_lower_case(std::string text);
std::string with_commas(std::uint64_t number);
// "1 finding", "2 findings".
std::string counted(std::uint64_t number, std::string_view noun);

}  // namespace crosscheck
