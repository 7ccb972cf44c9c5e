// Takes items out of an input, with all that depends on them.
#pragma once

#include "crosscheck/format/input_format.hpp"

namespace crosscheck {

// Some items that can be taken out. A number may count several lists, and bound other numbers.
struct Dimension {
  std::int64_t items;
  // That number, or else the one list, which nothing counts.
  std::optional<Place> cell;
  std::size_t list = 0;
  // Other numbers may be places among its items.
  bool has_places = false;
};

// Outer ones come first.
std::vector<Dimension> dimensions_of(const ParsedInput& input);

// What becomes of the numbers that are places among the items.
enum class Renumbering : std::uint8_t {
  // They follow their items. One whose item has gone takes a neighbour's.
  follow,
  // The same, but its record goes too.
  go,
  // They keep their order and their ties, and nothing else.
  are_ranked,
  stay
};

struct Cut {
  std::int64_t first;
  std::int64_t count;
  Renumbering renumbering = Renumbering::follow;
};

// The vertices of a graph are counted from the first outwards, so the last lie furthest from it.
Cells without(const ParsedInput& input, const Dimension& dimension, Cut cut);

}  // namespace crosscheck
