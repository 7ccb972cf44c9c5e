// Copying a page as text turns 10^5 into 105.
#pragma once

#include "crosscheck/text/lists.hpp"

namespace crosscheck::statement {

enum class Powers : std::uint8_t { are_kept, may_be_lost, are_lost };

// As far as the text itself tells, before it gets its subscripts back.
Powers powers_in(const std::string& text);
std::string with_powers(const std::string& text);

}  // namespace crosscheck::statement
