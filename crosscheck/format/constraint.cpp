#include "crosscheck/format/constraint.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include <utility>
#include "crosscheck/format/graph.hpp"

namespace crosscheck {
namespace {

using Numbers = std::vector<std::int64_t>;

template <typename Value>
bool are_distinct(std::vector<Value> values) {
  std::ranges::sort(values);
  return std::ranges::adjacent_find(values) == values.end();
}

bool holds_along(Constraint::Kind kind, std::int64_t amount, Numbers values) {
  using enum Constraint::Kind;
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

bool holds_in_rows(Constraint::Kind kind, const Constraint& constraint, const CaseView& view) {
  Numbers row;
  for (const Place place : view.columns[constraint.a]) {
    row.push_back(view.cells[place].value);
    if (view.cells[place].gap >= Gap::line &&
        !holds_along(kind, constraint.amount, std::exchange(row, {})))
      return false;
  }
  return true;
}

template <typename Holds>
bool holds_for_each(std::size_t count, const Holds& holds) {
  for (std::size_t index = 0; index < count; ++index) {
    if (!holds(index)) return false;
  }
  return true;
}

bool has_distinct_pairs(const Constraint& constraint, const CaseView& view) {
  std::vector<std::pair<std::int64_t, std::int64_t>> pairs;
  for (std::size_t i = 0; i < view.size(constraint.a); ++i) {
    auto& [first, second] = pairs.emplace_back(view.at(constraint.a, i), view.at(constraint.b, i));
    if (constraint.amount != 0 && first > second) std::swap(first, second);
  }
  return are_distinct(std::move(pairs));
}

bool is_nested(const Constraint& constraint, const CaseView& view) {
  std::int64_t depth = 0;
  return std::ranges::all_of(view.columns[constraint.a], [&](Place place) {
    const Cell& cell = view.cells[place];
    depth += (cell.value == constraint.amount ? 1 : 0) -
             (std::cmp_equal(cell.value, constraint.b) ? 1 : 0);
    return depth >= 0 && (cell.gap == Gap::none || depth == 0);
  });
}

bool is_symmetric(const Constraint& constraint, const CaseView& view) {
  std::size_t side = 0;
  while (side * side < view.size(constraint.a)) ++side;
  return side * side == view.size(constraint.a) && holds_for_each(side * side, [&](std::size_t i) {
           const std::size_t twin = i % side * side + i / side;
           return view.at(constraint.a, i) == view.at(constraint.a, twin == i ? 0 : twin);
         });
}

bool holds_on_graph(const Constraint& constraint, const CaseView& view) {
  const std::optional<Graph> graph = graph_of(constraint, view);
  if (!graph) return false;
  if (constraint.kind == Constraint::Kind::acyclic) return graph->is_acyclic();
  const std::size_t pieces = graph->search().pieces;
  return constraint.kind == Constraint::Kind::connected
             ? pieces <= 1
             : graph->edges.size() + pieces == graph->vertices;
}

}  // namespace

std::vector<Place> unsupplied(const Constraint& constraint, const CaseView& view) {
  std::unordered_map<std::int64_t, int> stock;
  std::vector<Place> wanting;
  auto supply = view.columns[constraint.b].begin();
  for (const Place place : view.columns[constraint.a]) {
    for (; supply != view.columns[constraint.b].end() && *supply < place; ++supply)
      ++stock[view.cells[*supply].value];
    int& left = stock[view.cells[place].value];
    if (left == 0) wanting.push_back(place);
    if (left > 0 && constraint.amount != 0) --left;
  }
  return wanting;
}

bool Constraint::holds(const CaseView& view) const {
  using enum Kind;
  const std::size_t count = view.size(a);
  const auto pairwise = [&](const auto& relation) {
    return view.size(b) != count || holds_for_each(count, [&](std::size_t i) {
             return relation(view.at(a, i), view.at(b, i));
           });
  };
  if (count == 0) return true;
  switch (kind) {
    case bounded:
      return !view.single(size) || holds_for_each(count, [&](std::size_t i) {
        return view.at(a, i) <= view.at(size, 0) + amount;
      });
    case rising:
    case falling:
    case distinct:
    case permutation: return holds_along(kind, amount, view.values(a));
    case rows_rising: return holds_in_rows(rising, *this, view);
    case rows_falling: return holds_in_rows(falling, *this, view);
    case rows_distinct: return holds_in_rows(distinct, *this, view);
    case rows_permutation: return holds_in_rows(permutation, *this, view);
    case points_back:
      return holds_for_each(
          count, [&](std::size_t i) { return std::cmp_less_equal(view.at(a, i) - amount, i); });
    case adds_up_to_size: {
      const Numbers values = view.values(a);
      return std::accumulate(values.begin(), values.end(), __int128{0}) ==
             view.single(size).value_or(-1);
    }
    case has_one: return std::ranges::count(view.values(a), amount) == 1;
    case nested: return is_nested(*this, view);
    case symmetric: return is_symmetric(*this, view);
    case ordered:
      return pairwise(
          [&](std::int64_t first, std::int64_t second) { return first + amount <= second; });
    case unequal: return pairwise(std::not_equal_to{});
    case distinct_pairs: return view.size(b) != count || has_distinct_pairs(*this, view);
    case connected:
    case forest:
    case acyclic: return holds_on_graph(*this, view);
    case supplied: break;
  }
  return unsupplied(*this, view).empty();
}

}  // namespace crosscheck
