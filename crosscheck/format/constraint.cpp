#include "crosscheck/format/constraint.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <stdexcept>
#include <unordered_map>
#include <utility>

namespace crosscheck {
namespace {

using Numbers = std::vector<std::int64_t>;

template <typename Value>
bool are_distinct(std::vector<Value> values) {
  std::ranges::sort(values);
  return std::ranges::adjacent_find(values) == values.end();
}

bool holds_along(ConstraintKind kind, std::int64_t amount, Numbers values) {
  using enum ConstraintKind;
  if (kind == distinct) return are_distinct(std::move(values));
  if (kind == permutation) {
    const auto is_inside = [&](std::int64_t value) {
      return value >= amount && value < amount + std::ssize(values);
    };
    return std::ranges::all_of(values, is_inside) && are_distinct(values);
  }
  return std::ranges::adjacent_find(values, [&](std::int64_t first, std::int64_t second) {
           return (kind == rising ? second - first : first - second) < amount;
         }) == values.end();
}

// A field's values in runs, each of which ends at a gap this wide.
std::vector<Numbers> runs_in(const CaseView& view, std::size_t field, Gap end) {
  std::vector<Numbers> runs;
  Numbers run;
  auto place = view.fields[field].begin();
  for (const std::int64_t value : view.values(field)) {
    run.push_back(value);
    if (view.cells[*place++].gap >= end) runs.push_back(std::exchange(run, {}));
  }
  return runs;
}

template <typename Holds>
bool holds_for_each(std::size_t count, const Holds& holds) {
  for (std::size_t index = 0; index < count; ++index) {
    if (!holds(index)) return false;
  }
  return true;
}

bool has_distinct_pairs(const Constraint& rule, const CaseView& view) {
  std::vector<std::pair<std::int64_t, std::int64_t>> pairs;
  for (std::size_t i = 0; i < view.size(rule.a); ++i) {
    auto& [first, second] = pairs.emplace_back(view.at(rule.a, i), view.at(rule.b, i));
    if (rule.amount != 0 && first > second) std::swap(first, second);
  }
  return are_distinct(std::move(pairs));
}

bool is_nested(const Constraint& rule, const CaseView& view) {
  std::int64_t depth = 0;
  return std::ranges::all_of(view.fields[rule.a], [&](Place place) {
    const Cell& cell = view.cells[place];
    depth += (cell.value == rule.amount ? 1 : 0) - (std::cmp_equal(cell.value, rule.b) ? 1 : 0);
    return depth >= 0 && (cell.gap == Gap::none || depth == 0);
  });
}

bool is_symmetric(const Constraint& rule, const CaseView& view) {
  std::size_t side = 0;
  while (side * side < view.size(rule.a)) ++side;
  return side * side == view.size(rule.a) && holds_for_each(side * side, [&](std::size_t i) {
           const std::size_t twin = i % side * side + i / side;
           return view.at(rule.a, i) == view.at(rule.a, twin == i ? 0 : twin);
         });
}

bool are_disjoint(const Constraint& rule, const CaseView& view) {
  std::set<long double> first;
  for (std::size_t i = 0; i < view.size(rule.a); ++i) first.insert(view.real(rule.a, i));
  return holds_for_each(view.size(rule.b),
                        [&](std::size_t i) { return !first.contains(view.real(rule.b, i)); });
}

bool has_three_in_line(const Constraint& rule, const CaseView& view) {
  constexpr std::size_t most_points = 40;
  const auto x = std::bind_front(&CaseView::real, &view, rule.a);
  const auto y = std::bind_front(&CaseView::real, &view, rule.b);
  for (std::size_t i = 0; i < std::min(view.size(rule.a), most_points); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      for (std::size_t k = 0; k < j; ++k) {
        if ((x(j) - x(i)) * (y(k) - y(i)) == (x(k) - x(i)) * (y(j) - y(i))) return true;
      }
    }
  }
  return false;
}

bool holds_on_graph(const Constraint& rule, const CaseView& view) {
  const std::optional<Graph> graph = graph_of(rule, view);
  if (!graph) return false;
  if (rule.kind == ConstraintKind::acyclic) return graph->is_acyclic();
  const std::size_t pieces = graph->search().pieces;
  return rule.kind == ConstraintKind::connected ? pieces <= 1
                                                : graph->edges.size() + pieces == graph->vertices;
}

}  // namespace

std::vector<Place> unknown_values(const Constraint& rule, const CaseView& view) {
  std::unordered_map<std::int64_t, int> stock;
  std::vector<Place> wanting;
  auto supply = view.fields[rule.b].begin();
  for (const Place place : view.fields[rule.a]) {
    for (; supply != view.fields[rule.b].end() && *supply < place; ++supply)
      ++stock[view.cells[*supply].value];
    int& left = stock[view.cells[place].value];
    if (left == 0) wanting.push_back(place);
    if (left > 0 && rule.amount != 0) --left;
  }
  return wanting;
}

bool Constraint::holds(const CaseView& view) const {
  using enum ConstraintKind;
  const std::size_t count = view.size(a);
  const auto each = [&](const auto& is_right) {
    return holds_for_each(count, [&](std::size_t i) { return is_right(view.real(a, i)); });
  };
  const auto pairwise = [&](const auto& relation) {
    return view.size(b) != count || holds_for_each(count, [&](std::size_t i) {
             return relation(view.real(a, i), view.real(b, i));
           });
  };
  const auto along = std::bind_front(holds_along, kind, amount);
  if (count == 0) return true;
  switch (kind) {
    case rising:
    case falling:
    case distinct:
    case permutation:
      return is_by_line ? std::ranges::all_of(runs_in(view, a, Gap::line), along)
                        : along(view.values(a));
    case distinct_words: return are_distinct(runs_in(view, a, Gap::space));
    case points_back:
      return holds_for_each(
          count, [&](std::size_t i) { return std::cmp_less_equal(view.at(a, i) - amount, i); });
    case symmetric: return is_symmetric(*this, view);
    case has_one: return std::ranges::count(view.values(a), amount) == 1;
    case occurs: return !each([&](long double value) { return value != amount; });
    case nested: return is_nested(*this, view);
    case sum_within:
    case sum_exactly: {
      const Numbers values = view.values(a);
      const __int128 sum = std::accumulate(values.begin(), values.end(), __int128{0});
      const std::optional<std::int64_t> bound = view.single(size);
      return kind == sum_exactly ? sum == bound.value_or(-1)
                                 : !bound || sum <= *bound + __int128{amount};
    }
    case positive: return each([](long double value) { return value > 0; });
    case nonzero: return each([](long double value) { return value != 0; });
    case between: return each([&](long double value) { return low <= value && value <= high; });
    case at_most:
      return !view.single(size) || each([&](long double value) {
        return amount < 0 ? value < view.real(size, 0) : value <= view.real(size, 0);
      });
    // In each record, b is at least a.
    case at_least:
      return pairwise(
          [&](long double first, long double second) { return first + amount <= second; });
    case unequal: return pairwise(std::not_equal_to{});
    case disjoint: return are_disjoint(*this, view);
    case known: return unknown_values(*this, view).empty();
    case distinct_pairs: return view.size(b) != count || has_distinct_pairs(*this, view);
    // Pairs that all rise are more likely ranges than points.
    case no_three_in_line: return pairwise(std::less_equal{}) || !has_three_in_line(*this, view);
    case connected:
    case forest:
    case acyclic: return holds_on_graph(*this, view);
    default: throw std::logic_error("only a validator can check this kind of constraint");
  }
}

bool Constraint::holds(const ParsedInput& input) const {
  return all_cases(input, [this](const CaseView& view) { return holds(view); });
}

}  // namespace crosscheck
