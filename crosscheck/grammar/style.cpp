#include "crosscheck/grammar/style.hpp"

namespace crosscheck::grammar {

Wide uniform_in(Range range, Choices& choices) {
  return range.low +
         choices.pick(0, static_cast<std::int64_t>(std::min<Wide>(range.count() - 1, INT64_MAX)));
}

Style::Style(std::int64_t scale, Choices& choices)
    : scale_(scale),
      kind_(scale > 0 ? choices.one_of({Kind::any, Kind::any, Kind::any, Kind::any, Kind::any,
                                        Kind::few, Kind::mixed, Kind::ends})
                      : choices.one_of({Kind::any, Kind::any, Kind::any, Kind::lowest,
                                        Kind::highest, Kind::highest, Kind::ends, Kind::magnitude,
                                        Kind::few, Kind::mixed})),
      spread_(choices.one_of({0, 1, 1, 2, 3, 9})),
      salt_(choices.pick(0, INT64_MAX)) {}

Wide Style::drawn(Kind kind, Range range, Choices& choices) const {
  const Wide zero = range.nearest(0);
  switch (kind) {
    case Kind::lowest: return range.nearest(range.low + choices.pick(0, spread_));
    case Kind::highest: return range.nearest(range.high - choices.pick(0, spread_));
    case Kind::ends: return drawn(choices.one_in(2) ? Kind::lowest : Kind::highest, range, choices);
    case Kind::magnitude: {
      const bool is_down = zero == range.high || (zero > range.low && choices.one_in(2));
      const Wide room = std::min<Wide>(is_down ? zero - range.low : range.high - zero, INT64_MAX);
      Wide distance = choices.skewed(0, static_cast<std::int64_t>(room));
      if (choices.one_in(4)) distance = (Wide{1} << choices.pick(0, 62)) + choices.pick(-2, 1);
      if (distance > room) distance %= room + 1;
      return range.nearest(is_down ? zero - distance : zero + distance);
    }
    case Kind::few: {
      Random same(salt_ + choices.pick(0, spread_));
      return uniform_in(range, same);
    }
    default: return uniform_in(range, choices);
  }
}

Wide Style::number(Range range, Wide nearby, Choices& choices) {
  if (scale_ > 0) range = range.within(range.nearest(0) - scale_, range.nearest(0) + scale_);
  if (kind_ != Kind::mixed) return drawn(kind_, range, choices);
  if (choices.one_in(3)) return range.nearest(nearby + choices.pick(-1, 1));
  return drawn(choices.one_of({Kind::any, Kind::ends, Kind::magnitude, Kind::few}), range, choices);
}

std::size_t Style::place_among(std::size_t count, Choices& choices) const {
  Random same(salt_);
  const std::size_t favourite = same.one_in(2) ? 0 : same.pick(0, count - 1);
  if (kind_ == Kind::few || kind_ == Kind::ends || kind_ == Kind::highest)
    return choices.pick(0, 9) < spread_ / 2 + spread_ % 2 ? choices.pick(0, count - 1) : favourite;
  // Two or three letters give the repeats that string problems turn on.
  const std::size_t used = count > 5 && spread_ < 3 ? 2 + spread_ / 2 : count;
  return (favourite + choices.pick(0, used - 1)) % count;
}

std::string Style::word(const std::string& alphabet, std::size_t length, Choices& choices) const {
  const bool is_mirrored = kind_ == Kind::mixed && salt_ % 2 == 0;
  const std::size_t period = kind_ == Kind::mixed && !is_mirrored ? spread_ + 2 : length;
  std::string text;
  for (std::size_t at = 0; at < length; ++at) {
    text += is_mirrored && 2 * at >= length ? text[length - 1 - at]
            : at >= period                  ? text[at - period]
                                            : alphabet[place_among(alphabet.size(), choices)];
  }
  return text;
}

}  // namespace crosscheck::grammar
