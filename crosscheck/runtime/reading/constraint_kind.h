// The rules that an input may have to keep. A format checks them (format/constraint.hpp), and a
// traced validator makes values that keep them (sequence.h). Each side says what its numbers mean.
#pragma once

#include <cstdint>

namespace crosscheck_reading {

enum class ConstraintKind : std::uint8_t {
  none,
  // Along one list.
  distinct,
  rising,
  falling,
  counting,
  permutation,
  distinct_words,
  // Each value is an earlier place in its own list, as with parents.
  points_back,
  // A square table equals its mirror image, or a word is a palindrome.
  symmetric,
  // A symbol occurs just once, or at least once.
  has_one,
  occurs,
  // Two symbols nest as brackets.
  nested,
  sum_within,
  sum_exactly,
  // Of each value.
  positive,
  nonzero,
  between,
  multiple,
  prime,
  // It is one of the words or numbers in the validator's source.
  literal,
  // It marks the end of the input.
  closes,
  // Against another field.
  at_least,
  at_most,
  equal,
  unequal,
  disjoint,
  // Each value has come before in the other field.
  known,
  // Of two fields as pairs, points or edges.
  distinct_pairs,
  no_three_in_line,
  connected,
  forest,
  acyclic,
  // As many edges as a connected simple graph on that many vertices can have.
  edge_count
};

}  // namespace crosscheck_reading
