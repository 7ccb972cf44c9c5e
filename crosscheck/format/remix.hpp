// A new input from the lines of another, with nothing known of the format. It reaches layouts that
// no format here can describe, such as a grid whose rows take turns. Only a validator can tell
// whether the result is any good.
#pragma once

#include <string>

#include "crosscheck/problem/choices.hpp"

namespace crosscheck {

// It may give a number that seems to count lines, or the letters of each, a new value up to `size`.
// It then draws some of each line's words or letters anew, from those of the lines like it.
std::string remixed(const std::string& input, std::int64_t size, Choices& choices);

}  // namespace crosscheck
