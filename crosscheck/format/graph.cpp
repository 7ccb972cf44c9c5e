#include <utility>

#include "crosscheck/format/constraint.hpp"

namespace crosscheck {

Graph::Search Graph::search() const {
  std::vector<std::vector<Place>> near(vertices);
  for (const auto& [from, to] : edges) {
    near[from].push_back(to);
    near[to].push_back(from);
  }
  const auto unseen = static_cast<Place>(vertices);
  Search found{{}, std::vector<Place>(vertices, unseen)};
  for (Place root = 0; root < vertices; ++root) {
    if (found.parents[root] != unseen) continue;
    ++found.pieces;
    found.parents[root] = root;
    found.order.push_back(root);
    for (std::size_t next = found.order.size() - 1; next < found.order.size(); ++next) {
      for (const Place vertex : near[found.order[next]]) {
        if (found.parents[vertex] != unseen) continue;
        found.parents[vertex] = found.order[next];
        found.order.push_back(vertex);
      }
    }
  }
  return found;
}

bool Graph::is_acyclic() const {
  std::vector<std::vector<Place>> after(vertices);
  std::vector<Place> waits(vertices);
  for (const auto& [from, to] : edges) {
    after[from].push_back(to);
    ++waits[to];
  }
  std::vector<Place> free;
  for (Place vertex = 0; vertex < vertices; ++vertex) {
    if (waits[vertex] == 0) free.push_back(vertex);
  }
  for (std::size_t next = 0; next < free.size(); ++next) {
    for (const Place vertex : after[free[next]]) {
      if (--waits[vertex] == 0) free.push_back(vertex);
    }
  }
  return free.size() == vertices;
}

std::optional<Graph> graph_of(const Constraint& rule, const CaseView& view) {
  const std::int64_t vertices = view.single(rule.size).value_or(-1);
  const std::size_t edges = view.size(rule.a);
  if (vertices < 1 || view.size(rule.b) != edges ||
      std::cmp_greater(vertices, 4 * edges + 1'000'000))
    return std::nullopt;
  Graph graph{static_cast<std::size_t>(vertices), {}};
  for (std::size_t i = 0; i < edges; ++i) {
    const std::int64_t from = view.at(rule.a, i) - rule.amount;
    const std::int64_t to = view.at(rule.b, i) - rule.amount;
    if (std::min(from, to) < 0 || std::max(from, to) >= vertices) return std::nullopt;
    graph.edges.emplace_back(from, to);
  }
  return graph;
}

}  // namespace crosscheck
