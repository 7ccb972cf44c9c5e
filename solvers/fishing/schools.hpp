// Where the sharks of one axis are kept, a byte each.
//
// A school is the sharks of one line whose cells are of one parity, and whose speeds are too. They
// stay on cells of one parity, so at any second all of their cells lie in one word of a Board. The
// schools lie end to end, line after line, each padded to whole tiles of eight slots.
#pragma once

#include <algorithm>
#include <cstring>
#include <ranges>
#include <span>

#include "solvers/fishing/bits.hpp"
#include "solvers/fishing/simulation.hpp"

namespace crosscheck::fishing::tuned {

// A line of h + 1 cells, there and back, unfolds into a circle of places from -h to h. A shark's
// cell is its place without the sign. Each second takes h + lag off the place, round the circle.
struct Swimmer {
  CROSSCHECK_INLINE std::int8_t place() const { return static_cast<std::int8_t>(bits); }
  CROSSCHECK_INLINE std::int8_t lag() const { return static_cast<std::int8_t>(bits >> 8); }
  // Twice the number of its school, and 1 more if it swims vertically.
  CROSSCHECK_INLINE unsigned home() const { return bits >> 16; }

  std::uint32_t bits;
};

class Schools {
 public:
  static constexpr unsigned per_line = 4;
  static constexpr unsigned tile_size = 8;
  // Half of a line's sharks start on even cells, and their two schools fill at most eight tiles.
  static constexpr unsigned max_line = 128;
  // Nothing reads further past the last slot.
  static constexpr unsigned margin = 512;
  // The place of an empty slot. Its lag keeps it there.
  static constexpr std::int8_t nowhere = INT8_MAX;

  CROSSCHECK_INLINE static unsigned school_of(unsigned line, unsigned cell, unsigned speed) {
    return 2 * Board::word_of(line, cell) + speed % 2;
  }

  // To fill it: `clear`, `expect` for each shark, `make_room`, and `add` for each.
  CROSSCHECK_INLINE void clear(int lines, int length) {
    schools_ = per_line * lines;
    half_period = static_cast<std::int8_t>(length - 1);
    std::fill_n(end_.begin(), schools_, 0);
  }

  CROSSCHECK_INLINE void expect(unsigned school) { ++end_[school]; }

  CROSSCHECK_INLINE void make_room() {
    unsigned slot = 0;
    for (unsigned school = 0; school < schools_; ++school) {
      const unsigned count = std::exchange(end_[school], slot);
      begin_at(slot, school);
      slot += (count + tile_size - 1) / tile_size * tile_size;
    }
    end_at(slot, 0);
  }

  CROSSCHECK_INLINE void add(unsigned school, Swimmer swimmer, int size) {
    const unsigned slot = end_[school]++;
    places[slot] = swimmer.place();
    lags[slot] = swimmer.lag();
    sizes[slot] = size;
  }

  CROSSCHECK_INLINE unsigned lines() const { return schools_ / per_line; }
  CROSSCHECK_INLINE unsigned slots() const { return start_[schools_]; }
  CROSSCHECK_INLINE unsigned first_slot(unsigned line) const { return start_[per_line * line]; }
  CROSSCHECK_INLINE unsigned slots_of(unsigned line) const {
    return first_slot(line + 1) - first_slot(line);
  }
  // For each tile, the word that its cells lie in.
  CROSSCHECK_INLINE const std::uint8_t* words_at(int second) const {
    return words_[second % 2].data();
  }

  // The last shark of its school takes each one's slot. It may have to go too, so it leaves its new
  // slot in place of its size.
  CROSSCHECK_INLINE void remove(std::span<const std::uint16_t> losers) {
    const std::int8_t at_rest = -half_period;
    for (unsigned slot : losers | std::views::reverse) {
      std::uint16_t& end = end_[school_[slot / tile_size]];
      while (slot >= end) slot = sizes[slot];
      const unsigned last = --end;
      places[slot] = places[last];
      lags[slot] = lags[last];
      sizes[slot] = sizes[last];
      places[last] = nowhere;
      lags[last] = at_rest;
      sizes[last] = slot;
    }
    removed_ += losers.size();
  }

  // Drops the empty tiles, once that pays.
  CROSSCHECK_INLINE void tidy() {
    if (removed_ <= slots() / 6) return;
    removed_ = 0;
    unsigned to = 0;
    for (unsigned school = 0; school < schools_; ++school) {
      const unsigned start = start_[school];
      const unsigned end = end_[school];
      end_[school] = to + end - start;
      begin_at(to, school);
      for (unsigned from = start; from < end; from += tile_size, to += tile_size) {
        std::memmove(&places[to], &places[from], tile_size);
        std::memmove(&lags[to], &lags[from], tile_size);
        std::memmove(&sizes[to], &sizes[from], tile_size * sizeof sizes[0]);
      }
    }
    end_at(to, to);
  }

  static constexpr unsigned max_schools = per_line * max_side;
  static constexpr unsigned max_slots = max_side * max_line + margin;
  static constexpr unsigned max_tiles = max_slots / tile_size;

  alignas(64) std::array<std::int8_t, max_slots> places;
  alignas(64) std::array<std::int8_t, max_slots> lags;
  std::array<std::uint16_t, max_slots> sizes;
  std::int8_t half_period;

 private:
  // Labels as many tiles as any school can have. The next school labels its own anew.
  CROSSCHECK_INLINE void begin_at(unsigned slot, unsigned school) {
    constexpr unsigned most_tiles = 8;
    start_[school] = slot;
    std::fill_n(&school_[slot / tile_size], most_tiles, school);
    std::fill_n(&words_[0][slot / tile_size], most_tiles, school / 2);
    std::fill_n(&words_[1][slot / tile_size], most_tiles, school / 2 ^ school % 2);
  }

  CROSSCHECK_INLINE void end_at(unsigned slot, unsigned first_empty) {
    begin_at(slot, schools_);
    std::fill(&places[first_empty], &places[slot] + margin, nowhere);
    std::fill(&lags[first_empty], &lags[slot] + margin, static_cast<std::int8_t>(-half_period));
  }

  std::array<std::uint16_t, max_tiles> school_;
  std::array<std::array<std::uint8_t, max_tiles>, 2> words_;
  std::array<std::uint16_t, max_schools + 1> start_;
  std::array<std::uint16_t, max_schools> end_;
  unsigned schools_;
  unsigned removed_ = 0;
};

}  // namespace crosscheck::fishing::tuned
