// The rules that problems often have, and that random values keep without being made to.

#include <cmath>

#include "crosscheck/format/inferred/example_rules.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck {
namespace {

class Proposer {
 public:
  Proposer(const Layout& layout, const std::vector<ParsedInput>& inputs)
      : columns_(layout.columns()), fields_(layout.measured(inputs).fields), inputs_(inputs) {}

  std::vector<Constraint> run() {
    for (std::size_t a = 0; a < fields_.size(); ++a) {
      const Field& field = fields_[a];
      if (field.seen == 0 || field.is_frozen) continue;
      if (!field.is_count && !field.is_single) add_distinct(a);
      if ((!field.is_single || field.is_word) && field.symbols.size() <= 4) add_symbols(a);
      if (is_number(a)) add_range(a);
    }
    for (std::size_t a = 0; a < fields_.size(); ++a) {
      for (std::size_t b = 0; b < fields_.size(); ++b) {
        if (a != b && is_number(a) && is_number(b)) add_relations(a, b);
      }
    }
    return std::move(rules_);
  }

 private:
  using enum ConstraintKind;

  bool is_number(std::size_t a) const {
    return fields_[a].seen > 0 && !fields_[a].is_word && !fields_[a].is_frozen;
  }
  long double real(std::size_t a, std::int64_t value) const {
    return Cell{value, 0, Gap::none, static_cast<std::uint8_t>(fields_[a].most_digits)}.real();
  }
  long double low(std::size_t a) const { return real(a, fields_[a].low); }
  long double high(std::size_t a) const { return real(a, fields_[a].high); }

  // How often each input has this value in a field.
  std::vector<double> counts_of(std::size_t a, std::int64_t value) const {
    const auto is_it = [&](const Cell& cell) {
      return cell.field == a && cell.scaled_to(fields_[a].most_digits) == value;
    };
    return mapped(inputs_, [&](const ParsedInput& input) -> double {
      return std::ranges::count_if(input.cells, is_it);
    });
  }

  void add(Constraint rule) { rules_.emplace_back(rule).is_doubtful = true; }

  void add_distinct(std::size_t a) {
    add({fields_[a].is_word ? distinct_words : distinct, a});
    if (fields_[a].is_row && !fields_[a].is_word)
      add({.kind = distinct, .a = a, .is_by_line = true});
  }

  // A large random grid has an open cell, though nothing sees to that.
  void add_symbols(std::size_t a) {
    const auto seen = static_cast<double>(fields_[a].seen);
    for (const std::int64_t symbol : fields_[a].symbols) {
      const std::vector<double> counts = counts_of(a, symbol);
      const double share = sum_of(counts) / seen;
      if (std::pow(1 - share, seen / counts.size()) <= 1e-6) add({occurs, a, 0, 0, symbol});
    }
  }

  // A bound that several examples reach is no accident.
  void add_range(std::size_t a) {
    const auto is_often_reached = [&](std::int64_t bound) {
      return !fields_[a].is_count &&
             std::ssize(inputs_) - std::ranges::count(counts_of(a, bound), 0) >= 3;
    };
    if (low(a) != 0) add({low(a) > 0 ? positive : nonzero, a});
    if (is_often_reached(fields_[a].low))
      rules_.push_back({.kind = between, .a = a, .low = low(a), .high = HUGE_VALL});
    if (is_often_reached(fields_[a].high))
      rules_.push_back({.kind = between, .a = a, .low = -HUGE_VALL, .high = high(a)});
  }

  void add_relations(std::size_t a, std::size_t b) {
    const Column& first = columns_[a];
    const Column& second = columns_[b];
    // Small values beside a large count are no places in its list.
    const bool may_be_places = !fields_[b].is_count || 2 * high(a) >= high(b);
    if (second.is_single && !fields_[a].is_count && (first.is_single || may_be_places)) {
      rules_.push_back({at_most, a, 0, b});
      add({at_most, a, 0, b, -1});
    }
    // They may be things of one kind, such as two vertices.
    const bool are_alike = !fields_[a].is_count && !fields_[b].is_count &&
                           4 * (std::min(high(a), high(b)) - std::max(low(a), low(b))) >
                               std::max(high(a), high(b)) - std::min(low(a), low(b));
    const bool are_in_one_record =
        first.part == second.part && first.kind == second.kind && !first.is_row && !second.is_row;
    if (a < b && are_alike && are_in_one_record) add({unequal, a, b});
    if (a < b && are_alike) add({disjoint, a, b});
    if (!are_in_one_record || first.is_single || second.field != first.field + 1) return;
    add({distinct_pairs, a, b});
    if (are_alike) add_edges_and_points(a, b);
  }

  void add_edges_and_points(std::size_t a, std::size_t b) {
    add({distinct_pairs, a, b, 0, 1});
    for (std::size_t size = 0; size < a; ++size) {
      if (fields_[size].is_single && is_number(size))
        add({connected, a, b, size, std::min(low(a), low(b)) == 0 ? 0 : 1});
    }
    add({no_three_in_line, a, b});
  }

  const std::vector<Column>& columns_;
  std::vector<Field> fields_;
  const std::vector<ParsedInput>& inputs_;
  std::vector<Constraint> rules_;
};

}  // namespace

std::vector<Constraint> likely_constraints(const Layout& layout,
                                           const std::vector<ParsedInput>& inputs) {
  return Proposer(layout, inputs).run();
}

}  // namespace crosscheck
