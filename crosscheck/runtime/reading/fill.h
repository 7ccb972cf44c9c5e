// Values that a pattern dictates for one place of an input. The range of a place may depend on what
// came before it, so a value is given relative to that range.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "rng.h"

namespace crosscheck_reading {

enum class Anchor : std::uint8_t {
  // So far above the least value, or below the greatest. Past the other end, it begins again.
  low,
  high,
  // So far above the number that was read last.
  previous,
  zero,
  // So many 2^32ths of the way through the range.
  fraction
};

inline constexpr std::int64_t whole_fraction = std::int64_t{1} << 32;

struct FillValue {
  std::int64_t amount : 61;
  Anchor anchor : 3;

  Wide within(Range range, Wide previous) const {
    switch (anchor) {
      case Anchor::low: return range.nearest(range.low + amount % range.count());
      case Anchor::high: return range.nearest(range.high - amount % range.count());
      case Anchor::previous: return range.nearest(previous + amount);
      case Anchor::zero: return range.nearest(amount);
      default: return range.nearest(range.low + range.count() * amount / whole_fraction);
    }
  }
};

// It goes round and round. An empty one leaves the values to whatever makes the input.
using Fill = std::vector<FillValue>;

class FillCursor {
 public:
  Fill fill;

  std::optional<FillValue> take() {
    return fill.empty() ? std::nullopt : std::optional(fill[taken_++ % fill.size()]);
  }

 private:
  std::size_t taken_ = 0;
};

// What one input had at such a place.
struct SlotUse {
  // The widest range.
  std::int64_t low = INT64_MAX;
  std::int64_t high = INT64_MIN;
  std::int64_t greatest = INT64_MIN;
  std::int64_t values = 0;
  // Among which the values are shared out: cases, or words.
  std::int64_t lists = 0;

  void note(Range range, Wide value) {
    const Range most{INT64_MIN, INT64_MAX};
    low = static_cast<std::int64_t>(std::min<Wide>(low, most.nearest(range.low)));
    high = static_cast<std::int64_t>(std::max<Wide>(high, most.nearest(range.high)));
    greatest = static_cast<std::int64_t>(std::max<Wide>(greatest, most.nearest(value)));
    ++values;
  }
};

}  // namespace crosscheck_reading
