#include "crosscheck/patterns/recipes.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck::patterns {
namespace {

using enum crosscheck_reading::Anchor;
using SeriesPair = std::pair<Series, Series>;

std::vector<Series> list_recipes() {
  using Kind = Series::Kind;
  return {counting(low),
          counting(high),
          constant(high),
          constant(low),
          {Kind::spread, high},
          {Kind::spread, low},
          woven({constant(low), constant(high)}),
          near(low, 2),
          phased(constant(low), constant(high), 16),
          phased(counting(low, 0, 2), counting(high, 0, 2)),
          woven({counting(low), counting(high)}),
          {Kind::shuffled},
          near(high, 4),
          near(low, square_root),
          {.kind = Kind::counting, .run = 2},
          {.kind = Kind::counting, .period = square_root},
          phased(constant(low), constant(high)),
          {Kind::ruler},
          {Kind::fibonacci_word},
          {Kind::doubling},
          {Kind::prime},
          {Kind::composite}};
}

// As ranges they are the longest, nested and shortest, and as edges they are stars and paths.
std::vector<SeriesPair> pair_recipes() {
  return {{constant(low), constant(high)},
          {near(low, square_root), near(high, square_root)},
          {counting(low), constant(previous, 1)},
          {counting(low, 1), constant(previous, -1)},
          {constant(low), counting(low, 1)},
          {counting(low, 1), constant(low)},
          {counting(low), counting(high)},
          {counting(high, 1), constant(previous, 1)},
          {constant(high), constant(low)},
          {counting(low), constant(high)},
          {{}, constant(previous, 1)}};
}

class Catalog {
 public:
  Catalog(const Scaler& scaler, const Roles& roles)
      : uses_(scaler.uses()), roles_(roles), bases_(random_patterns(scaler, roles)) {}

  std::vector<Pattern> all() {
    const Pattern& base = bases_.front();
    for (const Pattern& one : bases_) add_sizes(one);
    add_words(base);
    for (const Series& series : list_recipes()) add_to_all_lists(base, series);
    for (const Roles::Pair& pair : roles_.pairs) add_graphs(base, pair);
    add_pairs(base);
    add_parabolas(base);
    add_queries_on_path(base);
    add_choices(base);
    for (const Pattern& pattern : later_) add(pattern);
    for (const Series& series : list_recipes()) {
      for (const std::size_t slot : roles_.lists) add(with(base, {slot}, series));
      for (const std::size_t slot : roles_.singles) add(with(base, {slot}, series));
    }
    for (const Series& series : list_recipes()) add_to_all_lists(bases_.back(), series);
    return std::move(all_);
  }

 private:
  static Pattern with(Pattern pattern, const std::vector<std::size_t>& slots,
                      const Series& series) {
    for (const std::size_t slot : slots) pattern.series[slot] = series;
    return pattern;
  }

  static Pattern with(Pattern pattern, const Roles::Pair& pair, const SeriesPair& series) {
    std::tie(pattern.series[pair.first], pattern.series[pair.second]) = series;
    return pattern;
  }

  Pattern with_all_pairs(Pattern pattern, const SeriesPair& series) const {
    for (const Roles::Pair& pair : roles_.pairs | std::views::reverse)
      pattern = with(pattern, pair, series);
    return pattern;
  }

  void add(const Pattern& pattern) { add_once(all_, pattern); }

  void add_sizes(const Pattern& base) {
    add(base);
    for (const Series& series : {Series{}, constant(low), Series{Series::Kind::prime}})
      add(with(base, roles_.singles, series));
    for (const std::size_t slot : roles_.sizes) {
      Pattern alone = base;
      for (const std::size_t other : roles_.sizes)
        alone.sizes[other] = other == slot ? Size{} : least_size;
      add(alone);
      for (const Size size : {least_size, root_size, half_size}) {
        Pattern smaller = base;
        smaller.sizes[slot] = size;
        add(smaller);
      }
    }
  }

  void add_to_all_lists(const Pattern& base, const Series& series) {
    add(with(base, roles_.lists, series));
    add(with(with(base, roles_.numbers, series), roles_.words, series));
  }

  // One word nearly matches the others everywhere.
  void add_words(const Pattern& base) {
    const Pattern same = with(base, roles_.words, constant(low));
    for (const std::size_t word : roles_.words) {
      for (const int sixteenths : {16, 8}) {
        const Series odd_one = phased(constant(low), constant(low, 1), 16);
        const Pattern nearly = with(
            same, {word}, sixteenths == 16 ? odd_one : phased(odd_one, constant(low), sixteenths));
        add(nearly);
        for (const std::size_t size : roles_.sizes) {
          Pattern shorter = nearly;
          shorter.sizes[size] = half_size;
          add(shorter);
        }
      }
    }
  }

  void add_pairs(const Pattern& base) {
    for (const SeriesPair& series : pair_recipes()) {
      add(with_all_pairs(base, series));
      for (const Roles::Pair& pair : roles_.pairs) add(with(base, pair, series));
    }
  }

  // As points they are all on the hull, and as lines they are all on the envelope.
  void add_parabolas(const Pattern& base) {
    for (const std::size_t i : indices_of(roles_.numbers) | std::views::drop(1)) {
      const Roles::Pair pair{roles_.numbers[i - 1], roles_.numbers[i], {}, false};
      if (uses_[pair.first].values != uses_[pair.second].values) continue;
      for (const Anchor side : {low, high})
        add(with(with_all_pairs(base, {constant(low), constant(high)}), pair,
                 {{Series::Kind::spread}, {Series::Kind::parabola, side}}));
    }
  }

  // Queries of one kind, or of one kind and then another.
  void add_choices(const Pattern& base) {
    for (const std::size_t slot : roles_.choices | std::views::take(2)) {
      const std::int64_t count = uses_[slot].high - uses_[slot].low + 1;
      for (std::int64_t both = 0; both < count * count; ++both) {
        const Series first = constant(low, both / count);
        const Series second = constant(low, both % count);
        const Pattern kinds = with(base, {slot}, first == second ? first : phased(first, second));
        add_queries(kinds);
        if (first == second) add_queries_on_path(kinds);
      }
    }
  }

  void add_queries(const Pattern& kinds) {
    add(kinds);
    for (const Series& series : {constant(high), counting(low)})
      later_.push_back(with(kinds, roles_.numbers, series));
    for (const std::size_t recipe : {0, 2, 3})
      later_.push_back(with_all_pairs(kinds, pair_recipes()[recipe]));
  }

  // A graph comes before its queries, and a path is the longest to walk.
  void add_queries_on_path(Pattern pattern) {
    const auto edges = std::ranges::find(roles_.pairs, true, &Roles::Pair::may_be_edges);
    if (edges == roles_.pairs.end() || edges->second == roles_.lists.back()) return;
    pattern.graphs = {{edges->first, edges->second}};
    add(pattern);
    add(with_all_pairs(pattern, {constant(low), constant(high)}));
    for (const Roles::Pair& query : roles_.pairs) {
      pattern.graphs[0].named_by = {query.first, query.second};
      if (query.first > edges->second) add(pattern);
    }
  }

  void add_graphs(Pattern base, const Roles::Pair& pair) {
    using enum GraphPattern::Shape;
    using enum GraphPattern::Arrangement;
    using enum GraphPattern::Direction;
    if (!pair.may_be_edges) return;
    // A start and a goal lie at the two ends.
    if (roles_.singles.size() > 1) base.series[roles_.singles.front()] = constant(low);
    const auto add_graph = [&](GraphPattern graph) {
      std::tie(graph.from, graph.to) = std::tie(pair.first, pair.second);
      graph.weight = pair.weight.value_or(0);
      if (!pair.weight) graph.weights.clear();
      base.graphs = {graph};
      add(base);
      if (graph.shape < grid) return;
      base.graphs.front().is_connected = false;
      add(base);
    };
    for (const auto shape : {path, star, caterpillar, broom, binary_tree, spider}) {
      add_graph({.shape = shape});
      add_graph({0, 0, shape, shuffled, shuffled, lower_first});
      if (shape <= star) add_graph({0, 0, shape, in_order, in_order, backwards});
      if (shape <= star) add_graph({0, 0, shape, reversed, reversed, forwards});
    }
    const Series light = constant(low, 1);
    const Series heavy{Series::Kind::uniform};
    for (const auto direction : {forwards, both}) {
      add_graph(
          {0, 0, fan, in_order, reversed, direction, 10, true, 0, {light, counting(low, 4, 3)}});
      add_graph({0, 0, grid, shuffled, shuffled, direction, 10, true, 0, {heavy, light}});
      add_graph({0, 0, grid, shuffled, shuffled, direction, square_root});
    }
    add_graph({.shape = hourglass, .weights = {counting(low), counting(high, 0, 2)}});
    add_graph({.shape = band, .width = 2});
    add_graph({.shape = clique});
    add_graph({.shape = bipartite});
  }

  const std::vector<SlotUse>& uses_;
  const Roles& roles_;
  std::vector<Pattern> bases_;
  std::vector<Pattern> all_;
  std::vector<Pattern> later_;
};

}  // namespace

std::vector<Pattern> random_patterns(const Scaler& scaler, const Roles& roles) {
  Pattern all = plain_pattern(scaler.form());
  for (const std::size_t slot : roles.singles) all.series[slot] = constant(high);
  if (!roles.has_cases) return {all};
  Pattern one_case = all;
  one_case.sizes[roles.sizes.front()] = least_size;
  return {one_case, all};
}

std::vector<Pattern> catalog(const Scaler& scaler, const Roles& roles) {
  return Catalog(scaler, roles).all();
}

}  // namespace crosscheck::patterns
