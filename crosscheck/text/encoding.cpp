#include "crosscheck/text/encoding.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <span>

namespace crosscheck {
namespace {

// The form of Unicode that ICU sees in the bytes, or else `otherwise`.
const char* encoding_of(std::string_view bytes, const char* otherwise) {
  // Any bytes get less than this for one form or another.
  constexpr int least_confidence = 30;
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.size()), &status);
  int count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(matches, count)) {
    const char* name = ucsdet_getName(match, &status);
    if (std::string_view(name).starts_with("UTF") &&
        ucsdet_getConfidence(match, &status) >= least_confidence)
      return name;
  }
  return otherwise;
}

icu::UnicodeString decoded(std::string_view bytes, const char* encoding) {
  icu::UnicodeString text(bytes.data(), static_cast<int>(bytes.size()), encoding);
  return text.startsWith(u"\ufeff") ? text.remove(0, 1) : text;
}

std::string as_utf8(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

// Nearly every input is, and a fuzzer reads thousands a second.
bool is_ascii(std::string_view text) {
  unsigned char all = 0;
  for (const unsigned char byte : text) all |= byte | (byte - 1);
  return all < 0x80;
}

}  // namespace

std::string without_wide_encoding(std::string bytes) {
  const char* encoding =
      is_ascii(bytes) ? nullptr : encoding_of(std::string_view(bytes).substr(0, 64), nullptr);
  const bool is_marked_or_wide =
      encoding != nullptr && (encoding != std::string_view("UTF-8") || bytes.starts_with("\ufeff"));
  return is_marked_or_wide ? as_utf8(decoded(bytes, encoding)) : std::move(bytes);
}

std::string decode_input(std::string bytes) {
  if (is_ascii(bytes)) return bytes;
  icu::UnicodeString text = decoded(bytes, encoding_of(bytes, "windows-1252"));
  for (int at = 0; at < text.length(); ++at) {
    if (u_charType(text[at]) == U_SPACE_SEPARATOR || text[at] == 0x200b || text[at] == 0xfeff)
      text.setCharAt(at, ' ');
  }
  return as_utf8(text);
}

std::string in_plain_letters(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  return as_utf8(
      icu::Normalizer2::getNFKCInstance(status)->normalize(decoded(text, "UTF-8"), status));
}

std::string decode_source(const std::string& bytes) {
  return is_ascii(bytes) ? bytes : as_utf8(decoded(bytes, encoding_of(bytes, "windows-949")));
}

}  // namespace crosscheck
