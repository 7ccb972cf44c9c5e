// A rule for the values of one slot. It holds at any length, so what is slow on a small input can
// be grown to a large one.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "crosscheck/patterns/input_template.hpp"

namespace crosscheck::patterns {

// As a `run` or a `period`.
inline constexpr std::int64_t square_root = -1;

struct Series {
  // Campaigns store these numbers, so a new kind goes at the end.
  enum class Kind : std::uint8_t {
    // Whatever the template makes.
    own,
    // Each of these gives a number k for each place. The value is offset + step * k from the
    // anchor.
    counting,
    random,
    shuffled,
    ruler,
    bit_reversed,
    thue_morse,
    fibonacci_word,
    // These go by the whole range. With the anchor `high`, the first three are upside down.
    spread,
    parabola,
    doubling,
    uniform,
    // `offset` is the fraction.
    level,
    // `numbers` are fractions, which are repeated, or stretched to the whole length.
    tiled,
    stretched,
    // Its parts take turns.
    woven,
    // The first part has `offset` sixteenths of the places, at least one and never all.
    phased,
    prime,
    composite,
    // The traps. `numbers` are a table's sizes in turn, and `offset` is a rank among them.
    multiples,
    dict_chain,
    set_chain,
    // `offset` is a model's number.
    bad_pivots,
    // `numbers` are two blocks of letters. `offset` picks the first, and `run` pads them.
    blocks,
    // Any of `numbers` above the least value.
    among
  };

  Kind kind = Kind::own;
  Anchor anchor = Anchor::low;
  std::int64_t offset = 0;
  std::int64_t step = 1;
  // Each k comes so many times in a row.
  std::int64_t run = 1;
  // k stays below this, unless it is 0.
  std::int64_t period = 0;
  std::vector<Series> parts = {};
  std::vector<std::int64_t> numbers = {};
  // Otherwise it begins anew in each case or word.
  bool spans_lists = false;

  bool operator==(const Series&) const = default;
  bool is_own() const { return kind == Kind::own; }
  bool has_steps() const { return kind >= Kind::counting && kind <= Kind::fibonacci_word; }
  bool is_motif() const { return kind == Kind::tiled || kind == Kind::stretched; }
  bool is_constant() const { return kind == Kind::level || (has_steps() && step == 0); }
};

inline Series constant(Anchor anchor, std::int64_t offset = 0) {
  return {Series::Kind::counting, anchor, offset, 0};
}
inline Series counting(Anchor anchor, std::int64_t offset = 0, std::int64_t step = 1) {
  return {Series::Kind::counting, anchor, offset, step};
}
inline Series near(Anchor anchor, std::int64_t values) {
  return {.kind = Series::Kind::random, .anchor = anchor, .period = values};
}
inline Series woven(std::vector<Series> parts) {
  return {.kind = Series::Kind::woven, .parts = std::move(parts)};
}
inline Series phased(Series first, Series second, std::int64_t sixteenths = 8) {
  return {.kind = Series::Kind::phased,
          .offset = sixteenths,
          .parts = {std::move(first), std::move(second)}};
}

// So many of its values, for a slot with that range.
Fill values_of(const Series& series, const SlotUse& use, std::int64_t count, Choices& choices);
// For a whole input.
Fill fill_of(const Series& series, const SlotUse& use, Choices& choices);

// The simple series that these fractions follow, or nearly.
std::optional<Series> rule_in(const std::vector<std::int64_t>& fractions);

// "rising by 1", to follow "a is".
std::string words_for(const Series& series, const SlotUse& use, Slot::Kind kind);

}  // namespace crosscheck::patterns
