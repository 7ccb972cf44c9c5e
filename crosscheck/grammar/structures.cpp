#include "crosscheck/grammar/structures.hpp"

#include "crosscheck/format/constraint.hpp"

namespace crosscheck::grammar {
namespace {

using enum Structure::Kind;

template <typename Item>
bool has_repeats(std::vector<Item> items) {
  std::ranges::sort(items);
  return std::ranges::adjacent_find(items) != items.end();
}

// Of the values from `begin` up to `end` in each column.
bool are_distinct(const Structure& structure, const Values& values, std::size_t begin,
                  std::size_t end) {
  std::vector<Real> all;
  std::vector<std::vector<Real>> records;
  for (const std::size_t id : structure.variables) {
    const std::vector<Value>& column = values.column(id).values;
    const std::size_t stop = std::min(end, column.size());
    if (structure.kind != distinct) records.resize(std::max(stop, begin) - begin);
    for (std::size_t at = begin; at < stop; ++at)
      (structure.kind == distinct ? all : records[at - begin]).push_back(column[at].number);
  }
  if (structure.kind == distinct_sets) std::ranges::for_each(records, std::ranges::sort);
  return !has_repeats(std::move(all)) && !has_repeats(std::move(records));
}

bool holds_as_graph(const Structure& structure, const Values& values) {
  const std::vector<Value>& from = values.column(structure.variables[0]).values;
  const std::vector<Value>& to = values.column(structure.variables[1]).values;
  const Interval vertices{values.of(structure.first).low, values.of(structure.last).high};
  const Real count = vertices.high - vertices.low + 1;
  if (from.size() != to.size() || !(count >= 0)) return false;
  if (structure.kind == connected && count > from.size() + 1) return false;
  // Only the vertices with an edge get a number, since there may be 10^18.
  std::map<Real, Place> numbers;
  Graph graph{0, {}};
  for (std::size_t i = 0; i < from.size(); ++i) {
    if (!vertices.has(from[i].number) || !vertices.has(to[i].number)) return false;
    const Place first = numbers.try_emplace(from[i].number, numbers.size()).first->second;
    graph.edges.emplace_back(first,
                             numbers.try_emplace(to[i].number, numbers.size()).first->second);
  }
  graph.vertices = numbers.size();
  if (structure.kind == acyclic) return graph.is_acyclic();
  const std::size_t pieces = graph.search().pieces;
  return structure.kind == forest ? graph.edges.size() + pieces == graph.vertices
                                  : count - graph.vertices + pieces <= 1;
}

bool has_path(const Structure& structure, const Values& values) {
  const std::vector<Value>& from = values.column(structure.variables[0]).values;
  const std::vector<Value>& to = values.column(structure.variables[1]).values;
  std::multimap<Real, Real> edges;
  for (std::size_t i = 0; i < std::min(from.size(), to.size()); ++i) {
    edges.emplace(from[i].number, to[i].number);
    if (structure.kind == joins) edges.emplace(to[i].number, from[i].number);
  }
  std::vector<Real> reached{values.of(structure.first).low};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    while (const auto edge = edges.extract(reached[i])) reached.push_back(edge.mapped());
  }
  return contains(reached, values.of(structure.last).low);
}

}  // namespace

bool holds(const Structure& structure, const Values& values, std::size_t letters) {
  if (structure.is_graph()) return holds_as_graph(structure, values);
  if (structure.is_path()) return has_path(structure, values);
  const Values::Column& column = values.column(structure.variables.front());
  if (!structure.is_distinct()) {
    const std::size_t count =
        letters + std::ranges::count(column.values, code_of(structure.symbol), &Value::number);
    return count == 1 || (count > 1 && structure.kind == occurs);
  }
  if (!structure.is_by_row) return are_distinct(structure, values, 0, SIZE_MAX);
  return std::ranges::all_of(column.runs, [&](const Values::Run& run) {
    return are_distinct(structure, values, run.offset, run.offset + run.size);
  });
}

}  // namespace crosscheck::grammar
