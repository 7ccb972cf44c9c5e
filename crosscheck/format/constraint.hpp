#pragma once

#include "crosscheck/format/parsed_input.hpp"
#include "crosscheck/runtime/reading/constraint_kind.h"

namespace crosscheck {

using crosscheck_reading::ConstraintKind;

// A rule that each case of an input keeps. `a`, `b` and `size` are fields.
struct Constraint {
  ConstraintKind kind;
  std::size_t a;
  // For `nested`, the closing letter.
  std::size_t b = 0;
  // What a is at most, or adds up to, or the number of vertices.
  std::size_t size = 0;
  // The least step or difference, the first number, or the symbol. `at_most` is strict if this is
  // -1. If it is 1, pairs are unordered, and a `known` value is used up.
  std::int64_t amount = 0;
  // Chance could well explain it.
  bool is_doubtful = false;
  // It holds within each line, and not across them.
  bool is_by_line = false;
  // For `between`.
  long double low = 0;
  long double high = 0;

  bool is_graph() const {
    return kind >= ConstraintKind::connected && kind <= ConstraintKind::acyclic;
  }
  bool holds(const CaseView& view) const;
  bool holds(const ParsedInput& input) const;
};

// The cells of a that a `known` constraint finds wanting.
std::vector<Place> unknown_values(const Constraint& rule, const CaseView& view);

// Two fields of a case, read as edges. The vertices are numbered from 0.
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
std::optional<Graph> graph_of(const Constraint& rule, const CaseView& view);

}  // namespace crosscheck
