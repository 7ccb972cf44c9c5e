
#include "crosscheck/run/languages/junk.hpp"

#include <regex>

#include "crosscheck/engine/subject.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

std::optional<std::string> with_other_junk(const std::string& object, const std::string& text) {
  // This is gcc's. clang's is also part of the number by which it divides by 3, so it must stay.
  const std::string pattern(4, '\xfe');
  const std::regex own(
      R"(0x(fe|0?10101)|16843009|1684301|4278124286|memset[^;]{1,80},\s*(-\s*2|254)\s*,)",
      std::regex::icase);
  if (!mentions(object, {pattern}) || std::regex_search(text, own)) return std::nullopt;
  return replaced(object, pattern, std::string(4, static_cast<char>(other_junk)));
}

}  // namespace crosscheck
