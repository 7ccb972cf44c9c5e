#pragma once

#include <algorithm>
#include <cstdint>

namespace crosscheck_reading {

// Sums and differences of 64-bit bounds fit in it.
using Wide = __int128;

struct Range {
  Wide low;
  Wide high;

  Wide count() const { return high - low + 1; }
  Wide nearest(Wide value) const { return std::clamp(value, low, high); }
  bool has(Wide value) const { return low <= value && value <= high; }
  // Never empty: where the two do not meet, it is the nearest value.
  Range within(Wide least, Wide most) const {
    return {nearest(least), nearest(std::max(least, most))};
  }
};

// SplitMix64.
inline std::uint64_t scrambled(std::uint64_t bits) {
  bits += 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

class Rng {
 public:
  explicit Rng(std::uint64_t seed) : state_(scrambled(seed)) {}

  Wide below(Wide count) {
    state_ += 0x9e3779b97f4a7c15;
    return static_cast<Wide>(static_cast<unsigned __int128>(scrambled(state_)) * count >> 64);
  }
  Wide in(Range range) { return range.low + below(range.count()); }
  bool one_in(int count) { return below(count) == 0; }

 private:
  std::uint64_t state_;
};

}  // namespace crosscheck_reading
