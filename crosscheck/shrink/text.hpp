// Shrinks any text, by the shape that it shows.
#pragma once

#include "crosscheck/problem/choices.hpp"
#include "crosscheck/shrink/smallest.hpp"

namespace crosscheck {

// What is known of a problem's inputs, besides the one that fails.
struct Knowledge {
  // Other valid inputs.
  std::vector<std::string> samples = {};
  // A validator sees each text before it can fail, so any may be offered.
  bool has_validator = false;
  // Otherwise: whether the reference reads a text as it should. This tells between layouts.
  std::function<bool(const std::string&)> is_well_read = {};
  // Optional. A small valid input, of about this size.
  std::function<std::optional<std::string>(std::int64_t size, Choices&)> make = {};
  // Optional. More ways to cut the best text, and then to lower its numbers.
  std::function<void(Smallest&)> cut = {};
  std::function<void(Smallest&)> lower = {};
};

void shrink_text(Smallest& least, const Knowledge& knowledge);

}  // namespace crosscheck
