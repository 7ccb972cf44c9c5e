// A rule that every case of the inputs at hand obeys, and that the problem may well demand.
#pragma once

#include "crosscheck/format/case_view.hpp"

namespace crosscheck {

// `a`, `b` and `size` are columns.
struct Constraint {
  enum class Kind : std::uint8_t {
    // a <= size + amount.
    bounded,
    // Each step along a is at least `amount`, upwards or downwards.
    rising,
    falling,
    distinct,
    // Of the numbers from `amount` on.
    permutation,
    // The same four, within each line.
    rows_rising,
    rows_falling,
    rows_distinct,
    rows_permutation,
    // a[i] <= i + amount, as in a list of parents.
    points_back,
    adds_up_to_size,
    // The value `amount` occurs just once.
    has_one,
    // The letters `amount` and `b` nest as brackets.
    nested,
    // A square table equals its mirror image.
    symmetric,
    // In each record, a + amount <= b.
    ordered,
    unequal,
    // With `amount`, the two may not come again in the other order either.
    distinct_pairs,
    // a and b are edges between the `size` numbers from `amount` on.
    connected,
    forest,
    acyclic,
    // Each a has come before as a b. With `amount`, it uses that one up.
    supplied
  };

  Kind kind;
  std::size_t a;
  std::size_t b = 0;
  std::size_t size = 0;
  std::int64_t amount = 0;
  // Chance could well explain it.
  bool is_doubtful = false;

  bool is_graph() const { return kind >= Kind::connected && kind <= Kind::acyclic; }
  bool holds(const CaseView& view) const;
};

// The cells of a that a `supplied` constraint finds wanting.
std::vector<Place> unsupplied(const Constraint& constraint, const CaseView& view);

}  // namespace crosscheck
