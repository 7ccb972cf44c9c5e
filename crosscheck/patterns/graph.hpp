// A rule for two slots that are the ends of edges, and for a third that holds their weights.
#pragma once

#include <array>
#include <string>

#include "crosscheck/patterns/series.hpp"

namespace crosscheck::patterns {

// Campaigns store the numbers of these enumerations, so a new value goes at the end.
struct GraphPattern {
  enum class Shape : std::uint8_t {
    path,
    star,
    caterpillar,
    broom,
    binary_tree,
    spider,
    deep_tree,
    // From here on they have cycles.
    grid,
    band,
    clique,
    bipartite,
    // A path, and an edge from its start to each of its vertices.
    fan,
    // Many ways from the first vertex to the second, which has many neighbours.
    hourglass
  };
  enum class Arrangement : std::uint8_t { in_order, reversed, shuffled };
  // Of an edge from an earlier vertex to a later one.
  enum class Direction : std::uint8_t { forwards, backwards, either, lower_first, both };

  std::size_t from = 0;
  std::size_t to = 0;
  Shape shape = Shape::path;
  // A shuffle leaves the first and the last label alone.
  Arrangement labels = Arrangement::in_order;
  Arrangement edges = Arrangement::in_order;
  Direction direction = Direction::forwards;
  // Of a grid or a band.
  std::int64_t width = 10;
  // Otherwise vertices are left out, so that there are edges enough for the shape.
  bool is_connected = true;
  std::size_t weight = 0;
  // None, or one for the edges along the shape and one for those across it.
  std::vector<Series> weights = {};
  // None, or two more slots that name its edges in turn, as some queries must.
  std::vector<std::size_t> named_by = {};

  bool operator==(const GraphPattern&) const = default;
};

void fill_in(const GraphPattern& graph, const std::vector<SlotUse>& uses, Choices& choices,
             std::vector<Fill>& fills);

}  // namespace crosscheck::patterns
