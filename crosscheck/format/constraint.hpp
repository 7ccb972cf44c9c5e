#pragma once

#include "crosscheck/format/case_view.hpp"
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
std::vector<Place> unknown_values(const Constraint& constraint, const CaseView& view);

}  // namespace crosscheck
