// One value of a range, by distribution.
#pragma once

#include <vector>

#include "protocol.h"
#include "rng.h"

namespace crosscheck_reading {

using Values = std::vector<std::int64_t>;

inline Wide power_within(Range range, Rng& rng) {
  int width = 0;
  while (std::max(-range.low, range.high) >> width != 0) ++width;
  return Wide{1} << rng.below(std::max(width, 1));
}

// `earlier` are the site's own values, and `last_read` is any site's.
inline Wide by_distribution(Distribution distribution, Wide cap, Range range, const Values& earlier,
                            Wide last_read, Rng& rng) {
  const Wide zero = range.nearest(0);
  const Wide sign = range.low < 0 && (range.high <= 0 || rng.one_in(2)) ? -1 : 1;
  const auto count = static_cast<Wide>(earlier.size());
  switch (distribution) {
    case Distribution::small: return rng.in(range.within(zero - cap, zero + cap));
    case Distribution::ends:
      return rng.one_in(2) ? rng.in(range.within(range.low, range.low + cap))
                           : rng.in(range.within(range.high - cap, range.high));
    case Distribution::lowest: return rng.in(range.within(range.low, range.low + cap));
    case Distribution::highest: return rng.in(range.within(range.high - cap, range.high));
    case Distribution::fixed: return range.nearest(zero + cap);
    case Distribution::magnitude:
      return range.nearest(zero + sign * rng.below(power_within(range, rng)));
    case Distribution::power_of_two:
      return range.nearest(sign * power_within(range, rng) + rng.below(3) - 1);
    case Distribution::repeats:
      if (count > 0 && rng.below(count + 1) > cap) return range.nearest(earlier[rng.below(count)]);
      break;
    case Distribution::near_last_read:
      if (range.has(last_read) && !rng.one_in(4))
        return range.nearest(last_read + rng.below(3) - 1);
      break;
    case Distribution::mostly_one:
      if (count > 0 && !rng.one_in(6)) return range.nearest(earlier.front());
      break;
    case Distribution::periodic:
      if (count > cap) return range.nearest(earlier[count - cap - 1]);
      break;
    case Distribution::mixed:
      return by_distribution(
          static_cast<Distribution>(rng.below(static_cast<int>(Distribution::mixed))), cap, range,
          earlier, last_read, rng);
    case Distribution::in_order:
      return range.low + (range.nearest(1) - range.low + count) % range.count();
    case Distribution::highest_once: return count == 0 ? range.high : range.low;
    case Distribution::any: break;
  }
  return rng.in(range);
}

}  // namespace crosscheck_reading
