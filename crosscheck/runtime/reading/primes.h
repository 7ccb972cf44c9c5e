#pragma once

#include "rng.h"

namespace crosscheck_reading {

// Miller and Rabin's test, which these bases make exact.
inline bool is_prime(std::int64_t number) {
  const auto is_witness = [number](Wide base) {
    Wide power = 1;
    for (int bit = 62; bit >= 0; --bit) {
      const Wide root = power;
      power = power * power % number;
      if (power == 1 && root != 1 && root != number - 1) return true;
      if (((number - 1) >> bit & 1) != 0) power = power * base % number;
    }
    return power != 1;
  };
  for (const int base : {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}) {
    if (number < 2 || number % base == 0) return number == base;
    if (number > 37 && is_witness(base)) return false;
  }
  return true;
}

// The next one in the range, or else the one before.
inline Wide prime_near(Wide value, Range range) {
  const Range open = range.within(2, INT64_MAX);
  for (const int step : {1, -1}) {
    for (Wide next = open.nearest(value); open.has(next); next += step) {
      if (is_prime(static_cast<std::int64_t>(next))) return next;
    }
  }
  return value;
}

}  // namespace crosscheck_reading
