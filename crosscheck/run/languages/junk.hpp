// Variables that a C or C++ program never sets. The compiler can fill them with one pattern of
// bytes, which as a number is far below zero. That is just what `best = max(best, x)` needs to
// work, so a second copy of the program gets one that is far above.
#pragma once

#include <optional>
#include <regex>
#include <string>

#include "crosscheck/engine/subject.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

inline constexpr const char* junk_flag = "-ftrivial-auto-var-init=pattern";

// The object file with `other_junk` in the pattern's place. Nothing if it has no pattern, or if the
// program may have that number for reasons of its own, as its text shows.
inline std::optional<std::string> with_other_junk(const std::string& object,
                                                  const std::string& text) {
  // This is gcc's. clang's is also part of the number by which it divides by 3, so it must stay.
  const std::string pattern(4, '\xfe');
  const std::regex own(
      R"(0x(fe|0?10101)|16843009|1684301|4278124286|memset[^;]{1,80},\s*(-\s*2|254)\s*,)",
      std::regex::icase);
  if (!mentions(object, {pattern}) || std::regex_search(text, own)) return std::nullopt;
  return replaced(object, pattern, std::string(4, static_cast<char>(other_junk)));
}

}  // namespace crosscheck
