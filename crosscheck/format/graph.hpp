// Two fields of a case, read as edges. The vertices are numbered from 0.
#pragma once

#include "crosscheck/format/constraint.hpp"

namespace crosscheck {

struct Graph {
  std::size_t vertices;
  std::vector<std::pair<Place, Place>> edges;

  // A breadth-first search along the edges, whichever way they point.
  struct Search {
    std::vector<Place> order;
    // The first vertex of a piece is its own.
    std::vector<Place> parents;
    std::size_t pieces = 0;
  };

  Search search() const;
  bool is_acyclic() const;
};

// Nothing if an end is no vertex, or if there are far more vertices than ends.
std::optional<Graph> graph_of(const Constraint& constraint, const CaseView& view);

}  // namespace crosscheck
