#pragma once

#include <string>

namespace crosscheck::statement {

// Matches "lowercase English letters and digits", "`.` or `#`", "digits from `1` through `9`".
const std::string& alphabet_pattern();

// All the letters that such a phrase names.
std::string letters_named_by(const std::string& phrase);

}  // namespace crosscheck::statement
