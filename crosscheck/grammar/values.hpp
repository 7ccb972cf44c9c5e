// The values of an input so far, as it is read or made, and what formulas come to with them. A
// value that is still to come counts as its whole range.
#pragma once

#include <array>

#include "crosscheck/grammar/grammar.hpp"

namespace crosscheck::grammar {

struct Value {
  // For a word, its code_of.
  Real number;
  std::size_t length = 0;
};

// What the indices i, j, k and one more stand for.
using Binding = std::array<std::int64_t, 4>;
inline constexpr std::int64_t unbound = INT64_MIN;
inline constexpr Binding no_binding{unbound, unbound, unbound, unbound};

// The subscripts of one value.
using Position = std::array<std::int64_t, 2>;

class Values {
 public:
  struct Cursor {
    std::int64_t first = 0;
    std::int64_t last = -1;
    std::int64_t at = 0;
    bool is_open = false;
  };

  // One line's part of a list.
  struct Run {
    std::int64_t first = 0;
    std::size_t offset = 0;
    std::size_t size = 0;
  };

  struct Column {
    std::vector<Value> values;
    std::vector<Run> runs;
    // The first subscript of a table.
    std::int64_t first_run = 0;
  };

  // Of numbers, and of words' lengths. They begin as wide as the types allow.
  std::vector<Interval> ranges;
  std::vector<Cursor> cursors;
  // What an index may be while it is unbound.
  Interval any_index = down_to(0);

  explicit Values(const Grammar& grammar);

  const Grammar& grammar() const { return grammar_; }
  const Column& column(std::size_t variable) const { return columns_[variable]; }
  void begin_scope(std::size_t scope);
  // Where the cursors are.
  Position position_of(std::size_t variable) const;
  void push(std::size_t variable, Value value);
  // Takes back the last push.
  void pop(std::size_t variable);

  // Truth is 1, and falsehood 0.
  Interval of(const Expression& expression, const Binding& binding = no_binding) const;
  // A condition on a value that the input does not have, such as the one before the first, holds.
  bool may_hold(const Expression& test, const Binding& binding) const;
  bool meets_absent(const Expression& test, const Binding& binding) const;
  // For every value of its anchor so far.
  bool may_hold(const Condition& condition) const;
  // Whether `visit` is true for each binding that the anchor's values give.
  bool all_bindings(const Expression& anchor,
                    const std::function<bool(const Binding&)>& visit) const;
  // What makes a reference name that position. Nothing if it cannot.
  std::optional<Binding> binding_at(const Expression& reference, Position position) const;
  // For the ends of a loop. Those of a row may depend on its line, i.
  Binding binding_for(const Item& loop) const;
  // Nothing if a subscript is not known.
  std::optional<Position> position_in(const Expression& reference, const Binding& binding) const;

  // How many terms of a sum are still to come.
  Interval terms_left(std::size_t id) const;
  Real sum_so_far(std::size_t sum) const { return sums_[sum].total; }
  // For the terms to come, which in a later case are not bound by this one's values.
  Interval any_term(std::size_t sum) const { return sums_[sum].any_term; }
  // After the ranges have changed: for the sums of this scope.
  void note_ranges(std::size_t scope);
  Interval count_of(std::size_t loop) const;

 private:
  struct RunningSum {
    Real total = 0;
    Real terms = 0;
    Real last_term = 0;
    Interval any_term;
  };

  Interval of_variable(const Expression& reference, const Binding& binding, bool is_length) const;
  Interval of_test(const Expression& test, const Binding& binding) const;
  bool is_absent(const Variable& variable, const Column& column, Position position) const;

  const Grammar& grammar_;
  std::vector<Column> columns_;
  std::vector<RunningSum> sums_;
  mutable bool has_met_absent_ = false;
};

}  // namespace crosscheck::grammar
