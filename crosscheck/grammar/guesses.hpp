// The rules that examples suggest, where nothing states them.
#pragma once

#include <array>

#include "crosscheck/grammar/short_form.hpp"

namespace crosscheck::grammar {

// How far an input strays from what the examples show.
enum class Distance : std::uint8_t { near, wider, widest };

inline constexpr std::array all_distances{Distance::near, Distance::wider, Distance::widest};

struct Guess {
  std::string rule;
  // It is kept up to here.
  Distance distance;
  // For a bound that stands in for a missing one: its variable.
  std::optional<std::size_t> bounded = {};
  bool is_upper = false;
  // It only keeps a value that has a bound near its examples.
  bool is_range = false;
};

// Each variable's tokens, in all the examples that the grammar reads.
std::vector<Words> tokens_by_variable(const Grammar& grammar, const Words& examples);

// Whether each value is a whole number, a real one or a word, and of which letters.
Words guess_types(const Grammar& grammar, const Words& examples);
// The grammar's types must be settled for these two.
std::vector<Guess> guess_bounds(const Grammar& grammar, const Words& examples);
// Order, distinct values, graphs, and what holds between numbers.
std::vector<Guess> guess_relations(const Grammar& grammar, const Words& examples);

// As a statement would write it: 2 * 10^5, or 0.25.
std::string number_text(Real number);
// "|S|" for a word, and otherwise the variable itself.
std::string measure_of(const Variable& variable);
// The least of 1, 2 and 5 times a power of ten that is no less, or with `is_coarse`, of those
// powers.
Real round_above(Real number, bool is_coarse = false);

}  // namespace crosscheck::grammar
