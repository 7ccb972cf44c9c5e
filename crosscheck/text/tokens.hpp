// Text as blank-separated words, where nothing is known of its format.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace crosscheck {

std::vector<std::string_view> tokens_of(std::string_view text);

// A finite decimal number, as in "-3", ".5" and "1e-9". Any 64-bit integer comes out exactly.
std::optional<long double> number_in(std::string_view token);

}  // namespace crosscheck
