// One value of a range, by taste.
#pragma once

#include <vector>

#include "protocol.h"
#include "rng.h"

namespace crosscheck_reading {

using Values = std::vector<std::int64_t>;

inline Wide power_within(Range range, Dice& dice) {
  int width = 0;
  while (std::max(-range.low, range.high) >> width != 0) ++width;
  return Wide{1} << dice.below(std::max(width, 1));
}

// `earlier` are the site's own values, and `last_read` is any site's.
inline Wide by_taste(Taste taste, Wide cap, Range range, const Values& earlier, Wide last_read,
                     Dice& dice) {
  const Wide zero = range.nearest(0);
  const Wide sign = range.low < 0 && (range.high <= 0 || dice.one_in(2)) ? -1 : 1;
  const auto count = static_cast<Wide>(earlier.size());
  switch (taste) {
    case Taste::small: return dice.in(range.within(zero - cap, zero + cap));
    case Taste::ends:
      return dice.one_in(2) ? dice.in(range.within(range.low, range.low + cap))
                            : dice.in(range.within(range.high - cap, range.high));
    case Taste::lowest: return dice.in(range.within(range.low, range.low + cap));
    case Taste::highest: return dice.in(range.within(range.high - cap, range.high));
    case Taste::fixed: return range.nearest(zero + cap);
    case Taste::magnitude:
      return range.nearest(zero + sign * dice.below(power_within(range, dice)));
    case Taste::power_of_two:
      return range.nearest(sign * power_within(range, dice) + dice.below(3) - 1);
    case Taste::repeats:
      if (count > 0 && dice.below(count + 1) > cap)
        return range.nearest(earlier[dice.below(count)]);
      break;
    case Taste::near_last_read:
      if (range.has(last_read) && !dice.one_in(4))
        return range.nearest(last_read + dice.below(3) - 1);
      break;
    case Taste::mostly_one:
      if (count > 0 && !dice.one_in(6)) return range.nearest(earlier.front());
      break;
    case Taste::periodic:
      if (count > cap) return range.nearest(earlier[count - cap - 1]);
      break;
    case Taste::mixed:
      return by_taste(static_cast<Taste>(dice.below(static_cast<int>(Taste::mixed))), cap, range,
                      earlier, last_read, dice);
    case Taste::in_order: return range.low + (range.nearest(1) - range.low + count) % range.count();
    case Taste::highest_once: return count == 0 ? range.high : range.low;
    case Taste::any: break;
  }
  return dice.in(range);
}

}  // namespace crosscheck_reading
