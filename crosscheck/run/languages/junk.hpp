// Variables that a C or C++ program never sets. The compiler can fill them with one pattern of
// bytes, which as a number is far below zero. That is just what `best = max(best, x)` needs to
// work, so a second copy of the program gets one that is far above.
#pragma once

#include <optional>
#include <string>

namespace crosscheck {

inline constexpr const char* junk_flag = "-ftrivial-auto-var-init=pattern";

// The object file with `other_junk` in the pattern's place. Nothing if it has no pattern, or if the
// program may have that number for reasons of its own, as its text shows.
std::optional<std::string> with_other_junk(const std::string& object, const std::string& text);

}  // namespace crosscheck
