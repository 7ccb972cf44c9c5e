// The two halves of `explain`, from the reference's own account of each second.
#pragma once

#include <string>
#include <vector>

#include "reference/fishing/reference.hpp"

namespace crosscheck::fishing {

// One step for each second, on the board as the fisher finds it.
std::string draw(const Input& input, const std::vector<reference::Second>& seconds);

// A shark's size and an arrow for its direction.
std::string label_of(const Shark& shark);

}  // namespace crosscheck::fishing
