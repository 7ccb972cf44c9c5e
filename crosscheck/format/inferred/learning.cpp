// Every constraint that could hold is proposed, and those that do hold are kept. One that holds by
// chance only makes a result larger, while one that is missed could make it invalid.
#include <algorithm>
#include <set>

#include "crosscheck/format/input_format.hpp"

namespace crosscheck {
namespace {

class Learner {
 public:
  Learner(Layout layout, std::string_view text, const std::vector<std::string>& samples)
      : shape_{std::move(layout)} {
    inputs_.push_back(shape_.layout.read(text).value());
    for (const std::string& sample : samples) {
      if (auto input = shape_.layout.read(sample)) inputs_.push_back(*std::move(input));
    }
  }

  Shape run() {
    measure();
    for (std::size_t a = 0; a < columns().size(); ++a) {
      if (spread(a).seen == 0) continue;
      if (!columns()[a].is_frozen) learn_order(a);
      learn_symbols(a);
      if (!is_whole(a)) continue;
      learn_bounds(a);
      for (std::size_t b = 0; b < columns().size(); ++b) learn_pair(a, b);
    }
    for (std::size_t a = 0; a < columns().size(); ++a) widen(a);
    return std::move(shape_);
  }

 private:
  using enum Constraint::Kind;

  const std::vector<Column>& columns() const { return shape_.layout.columns(); }
  const Spread& spread(std::size_t column) const { return shape_.spreads[column]; }
  bool is_whole(std::size_t column) const {
    return !columns()[column].is_word && spread(column).seen > 0 && spread(column).most_digits == 0;
  }

  void measure() {
    std::vector<Spread>& spreads = shape_.spreads;
    spreads.resize(columns().size());
    for (const ParsedInput& input : inputs_) {
      for (const Cell& cell : input.cells) {
        Spread& one = spreads[cell.column];
        one.least_digits = std::min<int>(one.least_digits, cell.digits);
        one.most_digits = std::max<int>(one.most_digits, cell.digits);
      }
    }
    for (const ParsedInput& input : inputs_) {
      bool begins_word = true;
      for (const Cell& cell : input.cells) {
        note(cell, begins_word);
        begins_word = cell.gap != Gap::none;
      }
    }
    for (std::size_t column = 0; column < spreads.size(); ++column) {
      Spread& one = spreads[column];
      const bool are_few = one.symbols.size() <= most_symbols && one.seen >= 8 * one.symbols.size();
      if (!columns()[column].is_word && (!are_few || one.is_count)) one.symbols.clear();
    }
  }

  void note(const Cell& cell, bool begins_word) {
    Spread& one = shape_.spreads[cell.column];
    __int128 wide = cell.value;
    for (int digits = cell.digits; digits < one.most_digits; ++digits) wide *= 10;
    const auto value = static_cast<std::int64_t>(std::clamp<__int128>(wide, -INT64_MAX, INT64_MAX));
    one.low = std::min(one.low, value);
    one.high = std::max(one.high, value);
    ++one.seen;
    one.is_count = one.is_count || cell.is_count;
    one.leads_with_zero = one.leads_with_zero || (begins_word && cell.value == '0');
    if (!cell.is_letter && one.symbols.size() > most_symbols) return;
    const auto at = std::ranges::lower_bound(one.symbols, cell.value);
    if (at == one.symbols.end() || *at != cell.value) one.symbols.insert(at, cell.value);
  }

  bool is_true(const Constraint& constraint) const {
    return std::ranges::all_of(inputs_, [&](const ParsedInput& input) {
      return shape_.for_each_case(input,
                                  [&](const CaseView& view) { return constraint.holds(view); });
    });
  }

  // Keeps the first that is true, which is the strongest.
  bool keep_first(std::initializer_list<Constraint> constraints) {
    const Constraint* found =
        std::ranges::find_if(constraints, [&](const Constraint& one) { return is_true(one); });
    if (found != constraints.end()) shape_.constraints.push_back(*found);
    return found != constraints.end();
  }

  void learn_order(std::size_t a) {
    const Column& column = columns()[a];
    if (spread(a).seen < 3 || (column.is_single && !column.is_word) || spread(a).is_count ||
        spread(a).least_digits != spread(a).most_digits || spread(a).low == spread(a).high)
      return;
    const auto along = [&](Constraint::Kind kind, std::int64_t amount) {
      return Constraint{kind, a, 0, 0, amount};
    };
    const bool has_rows = column.is_row || column.is_word;
    if (!keep_first({along(rising, 1), along(rising, 0), along(falling, 1), along(falling, 0)}) &&
        has_rows) {
      keep_first({along(rows_rising, 1), along(rows_rising, 0), along(rows_falling, 1),
                  along(rows_falling, 0)});
    }
    if (!keep_first({along(permutation, 1), along(permutation, 0), along(distinct, 0)}) && has_rows)
      keep_first({along(rows_permutation, 1), along(rows_permutation, 0), along(rows_distinct, 0)});
    if (has_rows && spread(a).seen >= 9) keep_first({along(symmetric, 0)});
    if (is_whole(a) && spread(a).low >= -1 && spread(a).symbols.empty() && spread(a).seen >= 8)
      keep_first({along(points_back, -1), along(points_back, 0), along(points_back, 1)});
  }

  void learn_symbols(std::size_t a) {
    const std::vector<std::int64_t>& symbols = spread(a).symbols;
    if (symbols.size() > 8 || spread(a).seen < 2 * symbols.size() || columns()[a].is_frozen) return;
    for (const std::int64_t symbol : symbols) {
      if (!columns()[a].is_single || columns()[a].is_word) keep_first({{has_one, a, 0, 0, symbol}});
      const std::size_t pair = std::string_view("([{<").find(static_cast<char>(symbol));
      if (columns()[a].is_word && pair != std::string_view::npos)
        keep_first({{nested, a, static_cast<std::size_t>(")]}>"[pair]), 0, symbol}});
    }
  }

  // Places in a list come close to its end, if there are many of them.
  bool spans(std::size_t a, std::size_t size) const {
    const double share = std::min(0.9, 1 - 8.0 / static_cast<double>(spread(a).seen));
    return static_cast<double>(spread(a).high) >= share * static_cast<double>(spread(size).high);
  }

  void learn_bounds(std::size_t a) {
    for (std::size_t size = 0; size < columns().size(); ++size) {
      if (size == a || !columns()[size].is_single || !is_whole(size)) continue;
      if (columns()[a].is_single) {
        learn_between_singles(a, size);
      } else if (size < a) {
        // If 0 occurs, the places are likely numbered from there.
        const bool is_doubtful = spread(a).low < -1 || !spans(a, size);
        if (spread(a).low != 0 || !keep_first({{bounded, a, 0, size, -1, is_doubtful}}))
          keep_first({{bounded, a, 0, size, 0, is_doubtful}});
        if (spread(a).seen >= 3 && spread(a).low < spread(a).high)
          keep_first({{adds_up_to_size, a, 0, size}});
      }
    }
  }

  void learn_between_singles(std::size_t a, std::size_t size) {
    // Two equal counts are more often both at their limit than bound to each other.
    const bool is_mutual = a < size && is_true({bounded, size, 0, a});
    if (spread(a).is_count && is_mutual) return;
    if (!spread(a).is_count && keep_first({{bounded, a, 0, size, -1, spread(a).high < 0}})) return;
    keep_first({{bounded, a, 0, size, 0, spread(a).is_count}});
  }

  void learn_pair(std::size_t a, std::size_t b) {
    const Column& first = columns()[a];
    const Column& second = columns()[b];
    if (a == b || !is_whole(b) || first.part != second.part || first.is_single || first.is_row ||
        second.is_row || first.is_frozen || second.is_frozen)
      return;
    if (first.kind != second.kind) {
      if (spread(a).symbols.empty() || spread(a).high > 2)
        keep_first({{supplied, a, b, 0, 1}, {supplied, a, b, 0, 0}});
      return;
    }
    const bool is_ordered = keep_first({{ordered, a, b, 0, 1}, {ordered, a, b, 0, 0}});
    if (second.field != first.field + 1) return;
    if (!is_ordered) keep_first({{unequal, a, b}});
    keep_first({{distinct_pairs, a, b, 0, 1}, {distinct_pairs, a, b, 0, 0}});
    learn_graph(a, b);
  }

  // The vertices are counted by the least number that is large enough.
  void learn_graph(std::size_t a, std::size_t b) {
    const std::int64_t base = std::min(spread(a).low, spread(b).low) == 0 ? 0 : 1;
    std::optional<std::size_t> vertices;
    for (std::size_t size = 0; size < a; ++size) {
      if (!columns()[size].is_single || !is_whole(size) ||
          !is_true({bounded, a, 0, size, base - 1}) || !is_true({bounded, b, 0, size, base - 1}))
        continue;
      if (!vertices || spread(size).high < spread(*vertices).high) vertices = size;
    }
    if (!vertices) return;
    const std::size_t known = shape_.constraints.size();
    keep_first({{connected, a, b, *vertices, base}});
    keep_first({{forest, a, b, *vertices, base}, {acyclic, a, b, *vertices, base}});
    if (shape_.constraints.size() == known) return;
    for (const std::size_t end : {a, b})
      shape_.constraints.push_back({bounded, end, 0, *vertices, base - 1});
  }

  // One value says little of a range, and counts and places must be free to fall. A count stops at
  // 2, since many problems do not allow 1.
  void widen(std::size_t a) {
    Spread& one = shape_.spreads[a];
    if (columns()[a].is_word || columns()[a].is_frozen || one.seen == 0) return;
    const bool is_place =
        std::ranges::any_of(shape_.constraints, [&](const Constraint& constraint) {
          return constraint.a == a && !columns()[a].is_single &&
                 (constraint.kind == permutation || constraint.kind == rows_permutation ||
                  (constraint.kind == bounded && !constraint.is_doubtful));
        });
    const bool is_well_known = one.seen >= (columns()[a].is_single || one.is_count ? 32 : 8);
    if (is_well_known && !is_place) return;
    std::int64_t unit = 1;
    for (int digits = 0; digits < one.most_digits; ++digits) unit *= 10;
    one.low = std::min(one.low, (columns()[a].is_single || one.is_count ? 2 : 1) * unit);
    one.high = std::max(one.high, -unit);
    one.symbols.clear();
  }

  static constexpr std::size_t most_symbols = 12;
  Shape shape_;
  std::vector<ParsedInput> inputs_;
};

}  // namespace

Shape shape_of(Layout layout, std::string_view text, const std::vector<std::string>& samples) {
  return Learner(std::move(layout), text, samples).run();
}

}  // namespace crosscheck
