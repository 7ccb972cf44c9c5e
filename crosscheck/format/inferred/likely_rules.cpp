// The rules that problems often have, and that random values keep without being made to.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "crosscheck/format/constraint.hpp"
#include "crosscheck/format/inferred/rules.hpp"

namespace crosscheck {
namespace {

using Values = std::vector<long double>;

long double real_value(const Cell& cell) {
  long double unit = 1;
  for (int i = 0; i < cell.digits; ++i) unit *= 10;
  return static_cast<long double>(cell.value) / unit;
}

Values real_values(const CaseView& view, std::size_t column) {
  Values values;
  values.reserve(view.size(column));
  for (const Place place : view.columns[column]) values.push_back(real_value(view.cells[place]));
  return values;
}

template <typename Value>
bool has_no_twins(std::vector<Value> values) {
  std::ranges::sort(values);
  return std::ranges::adjacent_find(values) == values.end();
}

// A column's cells in runs, each of which ends at a gap this wide.
std::vector<Values> runs_in(const CaseView& view, std::size_t column, Gap end) {
  std::vector<Values> runs;
  Values run;
  for (const Place place : view.columns[column]) {
    run.push_back(real_value(view.cells[place]));
    if (view.cells[place].gap >= end) runs.push_back(std::exchange(run, {}));
  }
  return runs;
}

bool has_three_in_line(const Values& x, const Values& y) {
  constexpr std::size_t most_points = 40;
  const std::size_t count = std::min({x.size(), y.size(), most_points});
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      for (std::size_t k = 0; k < j; ++k) {
        if ((x[j] - x[i]) * (y[k] - y[i]) == (x[k] - x[i]) * (y[j] - y[i])) return true;
      }
    }
  }
  return false;
}

// What the examples show of one column.
struct ColumnFacts {
  long double low = HUGE_VALL;
  long double high = -HUGE_VALL;
  // The number of examples that reach each.
  int lows = 0;
  int highs = 0;
  std::size_t seen = 0;
  bool is_count = false;
  // How often each value came, as long as there are few.
  std::map<std::int64_t, std::size_t> symbols = {};
};

class Proposer {
 public:
  Proposer(const Layout& layout, const std::vector<ParsedInput>& inputs,
           const std::vector<std::string>& names)
      : columns_(layout.columns()), names_(names), facts_(columns_.size()) {
    for (const ParsedInput& input : inputs) measure(input);
  }

  std::vector<InputRule> run() {
    for (std::size_t a = 0; a < columns_.size(); ++a) {
      if (facts_[a].seen == 0 || columns_[a].is_frozen) continue;
      if (!facts_[a].is_count) add_distinct(a);
      if (!columns_[a].is_single || columns_[a].is_word) add_symbols(a);
      if (is_number(a)) add_range(a);
    }
    for (std::size_t a = 0; a < columns_.size(); ++a) {
      for (std::size_t b = 0; b < columns_.size(); ++b) add_relations(a, b);
    }
    return std::move(rules_);
  }

 private:
  static constexpr std::size_t most_symbols = 4;

  void measure(const ParsedInput& input) {
    std::vector<ColumnFacts> own(columns_.size());
    for (const Cell& cell : input.cells) {
      ColumnFacts& all = facts_[cell.column];
      ++all.seen;
      all.is_count = all.is_count || cell.is_count;
      if (all.symbols.size() <= most_symbols) ++all.symbols[cell.value];
      own[cell.column].low = std::min(own[cell.column].low, real_value(cell));
      own[cell.column].high = std::max(own[cell.column].high, real_value(cell));
    }
    for (std::size_t a = 0; a < own.size(); ++a) {
      ColumnFacts& all = facts_[a];
      all.lows = own[a].low < all.low ? 1 : all.lows + (own[a].low == all.low ? 1 : 0);
      all.highs = own[a].high > all.high ? 1 : all.highs + (own[a].high == all.high ? 1 : 0);
      all.low = std::min(all.low, own[a].low);
      all.high = std::max(all.high, own[a].high);
    }
    ++examples_;
  }

  bool is_number(std::size_t a) const {
    return facts_[a].seen > 0 && !columns_[a].is_word && !columns_[a].is_frozen;
  }

  // They may be things of one kind, such as two vertices.
  bool are_alike(std::size_t a, std::size_t b) const {
    const ColumnFacts& first = facts_[a];
    const ColumnFacts& second = facts_[b];
    const long double shared = std::min(first.high, second.high) - std::max(first.low, second.low);
    return !first.is_count && !second.is_count &&
           4 * shared > std::max(first.high, second.high) - std::min(first.low, second.low);
  }

  bool are_in_one_record(std::size_t a, std::size_t b) const {
    return columns_[a].part == columns_[b].part && columns_[a].kind == columns_[b].kind &&
           !columns_[a].is_row && !columns_[b].is_row;
  }

  bool are_neighbours(std::size_t a, std::size_t b) const {
    return are_in_one_record(a, b) && !columns_[a].is_single &&
           columns_[b].field == columns_[a].field + 1;
  }

  template <typename Holds>
  void add_for_each(std::size_t a, const std::string& what, Holds holds,
                    bool yields_to_extremes = true) {
    rules_.push_back(
        {"in " + names_[a] + ", " + what,
         [=](const CaseView& view) { return std::ranges::all_of(real_values(view, a), holds); },
         yields_to_extremes});
  }

  void add_distinct(std::size_t a) {
    const Column& column = columns_[a];
    if (column.is_single) return;
    const std::string text = "in " + names_[a] + ", no two are equal";
    if (column.is_word)
      return rules_.push_back(
          {text, [=](const CaseView& view) { return has_no_twins(runs_in(view, a, Gap::space)); }});
    rules_.push_back(
        {text, [=](const CaseView& view) { return has_no_twins(real_values(view, a)); }});
    if (!column.is_row) return;
    rules_.push_back({text + " within a line", [=](const CaseView& view) {
                        return std::ranges::all_of(runs_in(view, a, Gap::line),
                                                   has_no_twins<long double>);
                      }});
  }

  // A large random grid has an open cell, though nothing sees to that.
  void add_symbols(std::size_t a) {
    const ColumnFacts& facts = facts_[a];
    if (facts.symbols.size() > most_symbols) return;
    for (const auto& [symbol, count] : facts.symbols) {
      const double share = static_cast<double>(count) / static_cast<double>(facts.seen);
      if (std::pow(1 - share, static_cast<double>(facts.seen) / examples_) > 1e-6) continue;
      const std::string shown =
          columns_[a].is_word ? std::string(1, static_cast<char>(symbol)) : std::to_string(symbol);
      rules_.push_back({"in " + names_[a] + ", " + shown + " occurs", [=](const CaseView& view) {
                          return view.size(a) == 0 ||
                                 std::ranges::count(view.values(a), symbol) > 0;
                        }});
    }
  }

  // A bound that several examples reach is no accident.
  void add_range(std::size_t a) {
    constexpr int several = 3;
    const ColumnFacts& facts = facts_[a];
    if (facts.low > 0)
      add_for_each(a, "every value is above 0", [](long double value) { return value > 0; });
    if (facts.low < 0)
      add_for_each(a, "no value is 0", [](long double value) { return value != 0; });
    if (facts.is_count) return;
    if (facts.lows >= several)
      add_for_each(
          a, fmt::format("no value is below {:.15g}", facts.low),
          [low = facts.low](long double value) { return value >= low; }, false);
    if (facts.highs >= several)
      add_for_each(
          a, fmt::format("no value is above {:.15g}", facts.high),
          [high = facts.high](long double value) { return value <= high; }, false);
  }

  void add_relations(std::size_t a, std::size_t b) {
    if (a == b || !is_number(a) || !is_number(b)) return;
    if (columns_[b].is_single) add_bound(a, b);
    if (a < b && are_alike(a, b)) add_unequal(a, b);
    if (are_neighbours(a, b)) add_pairs(a, b);
  }

  void add_bound(std::size_t a, std::size_t size) {
    // Small values beside a large count are no places in its list.
    const bool may_be_places = !facts_[size].is_count || 2 * facts_[a].high >= facts_[size].high;
    if (facts_[a].is_count || (!columns_[a].is_single && !may_be_places)) return;
    for (const bool is_strict : {false, true}) {
      const auto holds = [=](const CaseView& view) {
        if (view.size(size) != 1) return true;
        const long double bound = real_values(view, size).front();
        return std::ranges::all_of(real_values(view, a), [&](long double value) {
          return is_strict ? value < bound : value <= bound;
        });
      };
      rules_.push_back({fmt::format("in {}, every value is {} {}", names_[a],
                                    is_strict ? "below" : "at most", names_[size]),
                        holds, is_strict});
    }
  }

  void add_unequal(std::size_t a, std::size_t b) {
    const std::string both = names_[a] + " and " + names_[b];
    if (are_in_one_record(a, b)) {
      rules_.push_back({both + " differ", [=](const CaseView& view) {
                          const Values first = real_values(view, a);
                          return first.empty() || std::ranges::equal(first, real_values(view, b),
                                                                     std::not_equal_to{});
                        }});
    }
    rules_.push_back({both + " have no value in common", [=](const CaseView& view) {
                        Values first = real_values(view, a);
                        std::ranges::sort(first);
                        return std::ranges::none_of(real_values(view, b), [&](long double value) {
                          return std::ranges::binary_search(first, value);
                        });
                      }});
  }

  // As edges, and as points.
  void add_pairs(std::size_t a, std::size_t b) {
    const std::string both = "as pairs, " + names_[a] + " and " + names_[b];
    const auto add = [&](const char* what, const Constraint& constraint) {
      rules_.push_back({both + what, [=](const CaseView& view) { return constraint.holds(view); }});
    };
    add(" never repeat", {Constraint::Kind::distinct_pairs, a, b});
    if (!are_alike(a, b)) return;
    add(" never repeat in either order", {Constraint::Kind::distinct_pairs, a, b, 0, 1});
    const std::int64_t base = std::min(facts_[a].low, facts_[b].low) == 0 ? 0 : 1;
    for (std::size_t size = 0; size < a; ++size) {
      if (columns_[size].is_single && is_number(size))
        add(" are the edges of a connected graph", {Constraint::Kind::connected, a, b, size, base});
    }
    rules_.push_back(
        {both + " are points of which no three lie on a line", [=](const CaseView& view) {
           const Values x = real_values(view, a);
           const Values y = real_values(view, b);
           const bool may_be_ranges = std::ranges::equal(x, y, std::less_equal{});
           return may_be_ranges || !has_three_in_line(x, y);
         }});
  }

  const std::vector<Column>& columns_;
  const std::vector<std::string>& names_;
  std::vector<ColumnFacts> facts_;
  double examples_ = 0;
  std::vector<InputRule> rules_;
};

}  // namespace

std::vector<InputRule> likely_rules(const Layout& layout, const std::vector<ParsedInput>& inputs,
                                    const std::vector<std::string>& names) {
  return Proposer(layout, inputs, names).run();
}

}  // namespace crosscheck
