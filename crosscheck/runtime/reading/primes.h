#pragma once

#include "rng.h"

namespace crosscheck_reading {

inline bool is_prime(std::int64_t number) {
  for (std::int64_t factor = 2; factor * factor <= number; ++factor) {
    if (number % factor == 0) return false;
  }
  return number > 1;
}

// The next one in the range, or else the one before. Trial division is too slow for huge numbers.
inline Wide prime_near(Wide value, Range range) {
  const Range open = range.within(2, 1'000'000'000'000);
  for (const int step : {1, -1}) {
    for (Wide next = open.nearest(value); open.has(next); next += step) {
      if (is_prime(static_cast<std::int64_t>(next))) return next;
    }
  }
  return value;
}

}  // namespace crosscheck_reading
