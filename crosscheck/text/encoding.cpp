#include "crosscheck/text/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace crosscheck {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view byte_order_mark = "\ufeff";

std::optional<std::string> to_utf8(std::string bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text(3 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  text.resize(text.size() - room);
  return unread == 0 ? std::optional(text) : std::nullopt;
}

// Without a mark, the zero byte in a first ASCII character gives UTF-16 away.
const char* wide_encoding(std::string_view bytes) {
  if (bytes.size() < 2) return nullptr;
  if (bytes.starts_with("\xff\xfe\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xfe\xff"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xff\xfe") || (bytes[0] != 0 && bytes[1] == 0)) return "UTF-16LE";
  if (bytes.starts_with("\xfe\xff") || (bytes[0] == 0 && bytes[1] != 0)) return "UTF-16BE";
  return nullptr;
}

// The length of the space that `text` starts with, or 0.
std::size_t wide_space_length(std::string_view text) {
  static constexpr std::array spaces{"\u00a0"sv, "\u2000"sv,     "\u2001"sv, "\u2002"sv, "\u2003"sv,
                                     "\u2004"sv, "\u2005"sv,     "\u2006"sv, "\u2007"sv, "\u2008"sv,
                                     "\u2009"sv, "\u200a"sv,     "\u200b"sv, "\u202f"sv, "\u205f"sv,
                                     "\u3000"sv, byte_order_mark};
  for (const std::string_view space : spaces) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

bool is_ascii(std::string_view text) {
  unsigned char all = 0;
  for (const char byte : text) all |= static_cast<unsigned char>(byte);
  return all < 0x80;
}

}  // namespace

std::string without_wide_encoding(std::string bytes) {
  if (const char* encoding = wide_encoding(bytes)) bytes = to_utf8(bytes, encoding).value_or(bytes);
  if (bytes.starts_with(byte_order_mark)) bytes.erase(0, byte_order_mark.size());
  return bytes;
}

std::string decode_input(std::string bytes) {
  bytes = without_wide_encoding(std::move(bytes));
  if (is_ascii(bytes)) return bytes;
  std::string text;
  for (std::string_view rest = bytes; !rest.empty();) {
    // On its own, this byte is the no-break space of Windows and Latin-1.
    const bool lone_space = rest[0] == '\xa0' && (text.empty() || is_ascii({&text.back(), 1}));
    const std::size_t space = lone_space ? 1 : wide_space_length(rest);
    text += space > 0 ? ' ' : rest[0];
    rest.remove_prefix(std::max<std::size_t>(space, 1));
  }
  return text;
}

std::string decode_source(std::string bytes) {
  bytes = without_wide_encoding(std::move(bytes));
  for (const char* encoding : {"UTF-8", "CP949", "ISO-8859-1"}) {
    if (auto text = to_utf8(bytes, encoding)) return *std::move(text);
  }
  return bytes;
}

}  // namespace crosscheck
