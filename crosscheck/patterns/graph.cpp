#include "crosscheck/patterns/graph.hpp"

#include <cmath>
#include <numeric>
#include <unordered_set>

#include "crosscheck/text/lists.hpp"

namespace crosscheck::patterns {
namespace {

using Shape = GraphPattern::Shape;
using Arrangement = GraphPattern::Arrangement;
using Direction = GraphPattern::Direction;

struct ShapedEdge {
  std::int64_t from;
  std::int64_t to;
  bool is_across = false;
  FillValue weight = {};
};
using ShapedEdges = std::vector<ShapedEdge>;

std::int64_t parent_of(std::int64_t vertex, Shape shape, std::int64_t count, Choices& choices) {
  switch (shape) {
    case Shape::star: return 0;
    case Shape::caterpillar: return (vertex - 1) / 2 * 2;
    case Shape::broom: return std::min(vertex - 1, count / 2);
    case Shape::binary_tree: return (vertex - 1) / 2;
    case Shape::spider: return std::max<std::int64_t>(vertex - std::llround(std::sqrt(count)), 0);
    case Shape::deep_tree: return choices.pick(std::max<std::int64_t>(vertex - 4, 0), vertex - 1);
    default: return vertex - 1;
  }
}

// Between a new vertex and the earlier ones, of about `count` in all.
ShapedEdges edges_to(std::int64_t vertex, const GraphPattern& graph, std::int64_t count,
                     Choices& choices) {
  const std::int64_t width =
      graph.width == square_root ? std::llround(std::sqrt(count)) : graph.width;
  ShapedEdges edges;
  const auto add_back_to = [&](std::int64_t first, std::int64_t stride) {
    for (std::int64_t other = vertex - 1; other >= std::max<std::int64_t>(first, 0);
         other -= stride)
      edges.push_back({other, vertex, other != vertex - 1});
    return edges;
  };
  switch (graph.shape) {
    case Shape::grid:
      if (vertex >= width) edges.push_back({vertex - width, vertex});
      if (vertex % width != 0) edges.push_back({vertex - 1, vertex, true});
      return edges;
    case Shape::band: return add_back_to(vertex - width, 1);
    case Shape::clique: return add_back_to(0, 1);
    case Shape::bipartite: return add_back_to(0, 2);
    case Shape::fan:
      if (vertex > 1) return {{vertex - 1, vertex}, {0, vertex, true}};
      return {{0, 1}};
    case Shape::hourglass:
      if (vertex == 1) return {{0, 1, true}};
      if (vertex < count / 3) return {{0, vertex}, {vertex, 1, true}};
      return {{1, vertex}};
    default: return {{parent_of(vertex, graph.shape, count, choices), vertex}};
  }
}

// Random ones, which are new unless the graph is nearly complete.
void add_chords(ShapedEdges& edges, std::int64_t vertices, std::int64_t count, Choices& choices) {
  if (std::ssize(edges) >= count) return;
  std::unordered_set<std::int64_t> taken;
  for (const ShapedEdge& edge : edges)
    taken.insert(std::max(edge.from, edge.to) * vertices + std::min(edge.from, edge.to));
  for (int misses = 0; std::ssize(edges) < count;) {
    const std::int64_t to = choices.pick(1, vertices - 1);
    const std::int64_t from = choices.pick(0, to - 1);
    const bool is_new = taken.insert(to * vertices + from).second;
    if (!is_new && ++misses < 4 * count) continue;
    edges.push_back({from, to, true});
  }
}

// The shape's last vertex becomes the last of all, since a path is often asked for to there.
ShapedEdges shaped(const GraphPattern& graph, std::int64_t vertices, std::int64_t count,
                   Choices& choices) {
  const bool connects = graph.is_connected && count >= vertices - 1;
  ShapedEdges edges;
  std::int64_t next = 1;
  for (; next < vertices; ++next) {
    const ShapedEdges more = edges_to(next, graph, std::min(vertices, count + 1), choices);
    const std::int64_t owed = connects ? vertices - 1 - next : 0;
    if (std::ssize(edges) + std::ssize(more) + owed > count) break;
    append(edges, more);
  }
  for (ShapedEdge& edge : edges) edge.to = edge.to == next - 1 ? vertices - 1 : edge.to;
  for (std::int64_t leaf = next - 1; connects && leaf > 0 && leaf < vertices - 1; ++leaf)
    edges.push_back({0, leaf});
  add_chords(edges, vertices, count, choices);
  return edges;
}

template <typename Item>
void arrange(std::vector<Item>& items, Arrangement arrangement, Choices& choices) {
  if (arrangement == Arrangement::reversed) std::ranges::reverse(items);
  if (arrangement == Arrangement::shuffled) choices.shuffle(items);
}

void weigh(ShapedEdges& edges, const GraphPattern& graph, const SlotUse& use, Choices& choices) {
  for (const bool is_across : {false, true}) {
    const auto count = std::ranges::count(edges, is_across, &ShapedEdge::is_across);
    if (count == 0) continue;
    const Fill weights = values_of(graph.weights[is_across ? 1 : 0], use, count, choices);
    auto weight = weights.begin();
    for (ShapedEdge& edge : edges) {
      if (edge.is_across == is_across) edge.weight = *weight++;
    }
  }
}

std::vector<std::int64_t> labels_for(const GraphPattern& graph, std::int64_t low,
                                     std::int64_t vertices, Choices& choices) {
  std::vector<std::int64_t> labels(vertices);
  std::iota(labels.begin(), labels.end(), low);
  arrange(labels, graph.labels, choices);
  if (graph.labels != Arrangement::shuffled) return labels;
  std::iter_swap(labels.begin(), std::ranges::find(labels, low));
  std::iter_swap(labels.end() - 1, std::ranges::find(labels, low + vertices - 1));
  return labels;
}

}  // namespace

void fill_in(const GraphPattern& graph, const std::vector<SlotUse>& uses, Choices& choices,
             std::vector<Fill>& fills) {
  const SlotUse& use = uses[graph.from];
  const std::int64_t low = std::min(use.low, uses[graph.to].low);
  const std::int64_t high = std::max(use.high, uses[graph.to].high);
  if (use.values == 0 || low < -1 || high <= low) return;
  const std::int64_t count =
      std::max<std::int64_t>(use.values / std::max<std::int64_t>(use.lists, 1), 1);
  const std::int64_t vertices = std::min(high - low, 8 * count + 8) + 1;
  const bool is_doubled = graph.direction == Direction::both;
  ShapedEdges edges = shaped(graph, vertices, is_doubled ? (count + 1) / 2 : count, choices);
  const bool has_weights = !graph.weights.empty() && uses[graph.weight].values > 0;
  if (has_weights) weigh(edges, graph, uses[graph.weight], choices);
  for (std::size_t i = 0; std::ssize(edges) < count; ++i)
    edges.push_back({edges[i].to, edges[i].from, edges[i].is_across, edges[i].weight});
  arrange(edges, graph.edges, choices);
  const std::vector<std::int64_t> labels = labels_for(graph, low, vertices, choices);
  fills[graph.from] = fills[graph.to] = Fill{};
  for (const ShapedEdge& edge : edges) {
    const std::int64_t from = labels[edge.from];
    const std::int64_t to = labels[edge.to];
    const bool turns = graph.direction == Direction::backwards ||
                       (graph.direction == Direction::either && choices.one_in(2)) ||
                       (graph.direction == Direction::lower_first && from > to);
    fills[graph.from].push_back({turns ? to : from, Anchor::zero});
    fills[graph.to].push_back({turns ? from : to, Anchor::zero});
  }
  if (has_weights) fills[graph.weight] = mapped(edges, &ShapedEdge::weight);
  if (graph.named_by.empty()) return;
  fills[graph.named_by[0]] = fills[graph.from];
  fills[graph.named_by[1]] = fills[graph.to];
}

}  // namespace crosscheck::patterns
