// How one variable's values are drawn throughout one input. Faults hide in ties, at the bounds, and
// in lists that are all alike, which uniform values never give.
#pragma once

#include "crosscheck/problem/choices.hpp"
#include "crosscheck/runtime/reading/rng.h"

#include <string>

namespace crosscheck::grammar {

using crosscheck_reading::Range;
using crosscheck_reading::Wide;

Wide uniform_in(Range range, Choices& choices);

class Style {
 public:
  // Uniform.
  Style() = default;
  // Values stay within about `scale` of zero, where their range lets them. With 0, they go
  // anywhere.
  Style(std::int64_t scale, Choices& choices);

  // `nearby` is some other value of the input.
  Wide number(Range range, Wide nearby, Choices& choices);
  std::string word(const std::string& alphabet, std::size_t length, Choices& choices) const;
  // One of so many letters, choices or kinds.
  std::size_t place_among(std::size_t count, Choices& choices) const;

 private:
  enum class Kind : std::uint8_t { any, lowest, highest, ends, magnitude, few, mixed };

  Wide drawn(Kind kind, Range range, Choices& choices) const;

  std::int64_t scale_ = 0;
  Kind kind_ = Kind::any;
  // How far from an end the values go, or how many different ones there are.
  int spread_ = 9;
  std::uint64_t salt_ = 0;
};

}  // namespace crosscheck::grammar
