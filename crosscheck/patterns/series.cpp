#include "crosscheck/patterns/series.hpp"

#include <bit>
#include <cmath>
#include <numeric>

#include "crosscheck/patterns/adversaries.hpp"
#include "crosscheck/runtime/reading/primes.h"
#include "crosscheck/text/lists.hpp"

namespace crosscheck::patterns {
namespace {

using crosscheck_reading::whole_fraction;
using crosscheck_reading::Wide;

FillValue value_at(Anchor anchor, Wide amount) {
  constexpr Wide most = (Wide{1} << 60) - 1;
  return {static_cast<std::int64_t>(std::clamp(amount, -most, most)), anchor};
}

Fill from(Anchor anchor, const Numbers& amounts) {
  return mapped(amounts, [&](std::int64_t amount) { return value_at(anchor, amount); });
}

std::int64_t bits_reversed(std::int64_t place, std::int64_t count) {
  std::int64_t reversed = 0;
  for (std::int64_t left = count - 1; left > 0; left /= 2, place /= 2)
    reversed = 2 * reversed + place % 2;
  return reversed;
}

std::int64_t k_at(Series::Kind kind, std::int64_t place, std::int64_t count, Choices& choices) {
  const auto bits = static_cast<std::uint64_t>(place);
  const auto turns = [](std::int64_t at) { return std::llround(at * 0.381966011250105L - 0.5L); };
  switch (kind) {
    case Series::Kind::random: return choices.pick(0, std::int64_t{INT32_MAX});
    case Series::Kind::ruler: return std::countr_one(bits);
    case Series::Kind::bit_reversed: return bits_reversed(place, count);
    case Series::Kind::thue_morse: return std::popcount(bits) % 2;
    case Series::Kind::fibonacci_word: return turns(place + 2) - turns(place + 1);
    default: return place;
  }
}

Fill in_steps(const Series& series, std::int64_t count, Choices& choices) {
  const auto sized = [&](std::int64_t given) {
    return given == square_root ? std::llround(std::sqrt(count)) : given;
  };
  const std::int64_t run = std::max<std::int64_t>(sized(series.run), 1);
  const std::int64_t period = sized(series.period);
  Numbers ks((count + run - 1) / run);
  for (std::int64_t i = 0; i < std::ssize(ks); ++i)
    ks[i] = k_at(series.kind, i, std::ssize(ks), choices) % (period > 0 ? period : count);
  if (series.kind == Series::Kind::shuffled) choices.shuffle(ks);
  Fill fill(count);
  for (std::int64_t i = 0; i < count; ++i)
    fill[i] = value_at(series.anchor, series.offset + Wide{series.step} * ks[i / run]);
  return fill;
}

std::int64_t fraction_at(const Series& series, std::int64_t place, std::int64_t count,
                         Choices& choices) {
  const Numbers& motif = series.numbers;
  const std::int64_t onwards = series.anchor == Anchor::high ? count - 1 - place : place;
  switch (series.kind) {
    case Series::Kind::spread: return (2 * onwards + 1) * (whole_fraction / 2) / count;
    case Series::Kind::parabola: {
      const Wide off_middle = 2 * place + 1 - count;
      const auto height =
          static_cast<std::int64_t>(off_middle * off_middle * whole_fraction / count / count);
      return series.anchor == Anchor::high ? whole_fraction - 1 - height : height;
    }
    case Series::Kind::level: return series.offset;
    case Series::Kind::tiled: return motif[place % std::ssize(motif)];
    case Series::Kind::stretched: return motif[place * std::ssize(motif) / count];
    default: return choices.pick(0, whole_fraction - 1);
  }
}

Fill of_parts(const Series& series, const SlotUse& use, std::int64_t count, Choices& choices) {
  const auto parts = std::ssize(series.parts);
  if (series.kind == Series::Kind::phased) {
    const std::int64_t first =
        std::max<std::int64_t>(std::min(count * series.offset / 16, count - 1), 1);
    Fill fill = values_of(series.parts[0], use, first, choices);
    if (first < count) append(fill, values_of(series.parts[1], use, count - first, choices));
    return fill;
  }
  const auto strands = mapped(series.parts, [&](const Series& part) {
    return values_of(part, use, (count + parts - 1) / parts, choices);
  });
  Fill fill(count);
  for (std::int64_t i = 0; i < count; ++i) fill[i] = strands[i % parts][i / parts];
  return fill;
}

// The number with the most divisors among those that these primes make, roughly.
std::int64_t composite_below(std::int64_t high) {
  std::int64_t number = 1;
  for (const int factor :
       {2, 3, 2, 5, 2, 3, 7, 2, 11, 13, 2, 3, 5, 17, 19, 2, 23, 7, 29, 3, 31, 37})
    number *= number <= high / factor ? factor : 1;
  return number;
}

Fill by_range(const Series& series, const SlotUse& use, std::int64_t count) {
  const Wide width = Wide{use.high} - use.low + 1;
  Fill fill(count);
  for (std::int64_t i = 0; i < count; ++i) {
    const std::int64_t onwards = series.anchor == Anchor::high ? count - 1 - i : i;
    const long double power = std::pow(static_cast<long double>(width), (onwards + 1.0L) / count);
    fill[i] = value_at(Anchor::low, std::min(static_cast<Wide>(power), width) - 1);
  }
  return fill;
}

Fill of_number(const Series& series, const SlotUse& use) {
  if (series.kind == Series::Kind::composite)
    return {value_at(Anchor::zero, composite_below(use.high))};
  return {value_at(Anchor::high,
                   use.high - crosscheck_reading::prime_near(use.high, {use.low, use.high}))};
}

// It may be shorter than `count`, and is then repeated.
Fill one_round(const Series& series, const SlotUse& use, std::int64_t count, Choices& choices) {
  using enum Series::Kind;
  if (series.has_steps()) return in_steps(series, series.is_constant() ? 1 : count, choices);
  switch (series.kind) {
    case woven:
    case phased: return of_parts(series, use, count, choices);
    case doubling: return by_range(series, use, count);
    case prime:
    case composite: return of_number(series, use);
    case multiples:
      return from(Anchor::zero, one_bucket(series.numbers, series.offset, use.high, count));
    case dict_chain: return from(Anchor::zero, dict_probes(use.high, count));
    case set_chain: return from(Anchor::zero, set_probes(use.high, count));
    case bad_pivots: return from(Anchor::low, worst_for_quicksort(series.offset, count));
    case blocks:
      return from(Anchor::low, words_of_blocks(series.numbers, series.offset, series.run, count,
                                               std::max<std::int64_t>(use.lists, 1)));
    default: break;
  }
  Numbers amounts(count);
  for (std::int64_t i = 0; i < count; ++i)
    amounts[i] = series.kind == among ? series.numbers[choices.pick(0, series.numbers.size() - 1)]
                                      : fraction_at(series, i, count, choices);
  return from(series.kind == among ? Anchor::low : Anchor::fraction, amounts);
}

// Between a list and its places, from -1 to 1.
double trend_of(const Numbers& values) {
  const auto count = static_cast<double>(values.size());
  const double mean = static_cast<double>(sum_of(values)) / count;
  double product = 0;
  double squares = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    product += (values[i] - mean) * (i - (count - 1) / 2);
    squares += (values[i] - mean) * (values[i] - mean);
  }
  return product / std::sqrt(squares * count * (count * count - 1) / 12);
}

std::optional<Series> plain_rule_in(const Numbers& fractions) {
  if (std::ranges::count(fractions, fractions.front()) > 0.9 * std::ssize(fractions))
    return Series{.kind = Series::Kind::level, .offset = fractions.front()};
  const double trend = trend_of(fractions);
  if (fractions.size() < 4 || std::abs(trend) < 0.85) return std::nullopt;
  return Series{Series::Kind::spread, trend > 0 ? Anchor::low : Anchor::high};
}

}  // namespace

Fill values_of(const Series& series, const SlotUse& use, std::int64_t count, Choices& choices) {
  Fill fill = one_round(series, use, count, choices);
  for (std::size_t i = 0; std::ssize(fill) < count; ++i) fill.push_back(fill[i]);
  fill.resize(count);
  return fill;
}

Fill fill_of(const Series& series, const SlotUse& use, Choices& choices) {
  if (series.is_own() || use.values == 0) return {};
  const std::int64_t lists = series.spans_lists ? 1 : std::max<std::int64_t>(use.lists, 1);
  const std::int64_t count = series.is_constant() ? 1 : (use.values + lists - 1) / lists;
  return values_of(series, use, count, choices);
}

std::optional<Series> rule_in(const Numbers& fractions) {
  if (fractions.empty()) return std::nullopt;
  std::optional<Series> rule = plain_rule_in(fractions);
  if (rule || fractions.size() < 8) return rule;
  std::array<Numbers, 2> strands;
  for (std::size_t i = 0; i < fractions.size(); ++i) strands[i % 2].push_back(fractions[i]);
  const auto even = plain_rule_in(strands[0]);
  const auto odd = plain_rule_in(strands[1]);
  if (even && odd) return woven({*even, *odd});
  const auto middle = fractions.begin() + std::ssize(fractions) / 2;
  const auto first = plain_rule_in({fractions.begin(), middle});
  const auto second = plain_rule_in({middle, fractions.end()});
  return first && second ? std::optional(phased(*first, *second)) : std::nullopt;
}

}  // namespace crosscheck::patterns
