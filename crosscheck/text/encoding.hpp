// Text as editors and shells save it.
#pragma once

#include <string>

namespace crosscheck {

// Drops a byte order mark, and converts UTF-16 and UTF-32 to UTF-8. Other bytes stay as they are.
std::string without_wide_encoding(std::string bytes);

// A judge input as UTF-8, with each of Unicode's spaces made a plain one.
std::string decode_input(std::string bytes);

// With plain letters for those of mathematics, and plain signs for wide ones.
std::string in_plain_letters(std::string_view text);

// A program's source, as UTF-8. What is not Unicode is read as CP949.
std::string decode_source(const std::string& bytes);

}  // namespace crosscheck
