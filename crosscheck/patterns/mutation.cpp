#include "crosscheck/patterns/mutation.hpp"

#include "crosscheck/text/lists.hpp"

namespace crosscheck::patterns {
namespace {

using crosscheck_reading::whole_fraction;

class Mutator {
 public:
  Mutator(Pattern& pattern, const Scaler& scaler, const Roles& roles, Choices& choices)
      : pattern_(pattern), uses_(scaler.uses()), roles_(roles), choices_(choices) {}

  void change(const Pattern& mate, Recipes recipes) {
    const int way = choices_.pick(0, 19);
    if (way < 2 && !roles_.sizes.empty()) return change_size();
    if (way < 4 && !roles_.singles.empty()) return change_single();
    if (way < 7 && mate != pattern_) return take_from(mate);
    if (way < 11 && !roles_.pairs.empty() && recipes == Recipes::on) return change_graph();
    if (way < 13 && !roles_.pairs.empty()) return change_pair();
    if (way < 19 && !roles_.lists.empty()) return change_list();
    pattern_.seed = choices_.pick(0, INT32_MAX);
    if (roles_.lists.empty() && !roles_.singles.empty()) change_single();
  }

 private:
  using Kind = Series::Kind;

  template <typename Item>
  const Item& any(const std::vector<Item>& items) {
    return items[choices_.pick(0, items.size() - 1)];
  }

  template <typename Enum>
  Enum any_up_to(Enum last) {
    return static_cast<Enum>(choices_.pick(0, static_cast<int>(last)));
  }

  Anchor any_anchor() {
    return choices_.one_of(
        {Anchor::low, Anchor::low, Anchor::high, Anchor::high, Anchor::previous});
  }

  std::int64_t any_offset(Anchor anchor) {
    const std::int64_t distance =
        choices_.one_of<std::int64_t>({0, 0, 0, 1, 1, 2, choices_.skewed(1, 100)});
    return anchor == Anchor::previous && choices_.one_in(2) ? -distance : distance;
  }

  std::int64_t any_length() {
    return choices_.one_of<std::int64_t>(
        {2, 2, 3, 4, square_root, square_root, choices_.skewed(2, 200)});
  }

  std::int64_t any_step() {
    return choices_.one_of<std::int64_t>(
        {1, 1, 2, 3, choices_.skewed(1, 1000), std::int64_t{1} << choices_.pick(1, 20)});
  }

  std::int64_t any_fraction() {
    return choices_.one_of<std::int64_t>(
        {0, whole_fraction - 1, choices_.pick(0, whole_fraction - 1),
         choices_.pick(0, whole_fraction - 1), choices_.skewed(0, whole_fraction - 1)});
  }

  Series any_series() {
    const Anchor anchor = any_anchor();
    switch (choices_.pick(0, 13)) {
      case 0:
      case 1:
      case 2: return constant(anchor, any_offset(anchor));
      case 3:
      case 4:
      case 5: return counting(anchor, any_offset(anchor), choices_.one_in(4) ? any_step() : 1);
      case 6: return near(anchor, any_length());
      case 7:
        return {choices_.one_of({Kind::spread, Kind::spread, Kind::parabola, Kind::doubling}),
                anchor};
      case 8: return {Kind::uniform};
      case 9: return {.kind = Kind::level, .offset = any_fraction()};
      case 10: return any_motif(choices_.skewed(2, 40));
      default:
        return {choices_.one_of({Kind::shuffled, Kind::shuffled, Kind::ruler, Kind::bit_reversed,
                                 Kind::thue_morse, Kind::fibonacci_word}),
                anchor};
    }
  }

  Series any_motif(std::int64_t length) {
    Series motif{choices_.one_of({Kind::tiled, Kind::stretched})};
    while (std::ssize(motif.numbers) < length) motif.numbers.push_back(any_fraction());
    return motif;
  }

  // Single values are climbed on, until they show a rule that holds at any length.
  void edit_motif(Series& motif) {
    std::vector<std::int64_t>& values = motif.numbers;
    if (const std::optional<Series> rule = choices_.one_in(4) ? rule_in(values) : std::nullopt) {
      motif = *rule;
      return;
    }
    const auto first = values.begin() + choices_.pick(0, std::ssize(values) - 1);
    const auto last = first + choices_.skewed(1, values.end() - first);
    switch (choices_.pick(0, 7)) {
      case 0: return std::sort(first, last);
      case 1: return std::reverse(first, last);
      case 2: return std::iter_swap(first, last - 1);
      case 3: return std::fill(first, last, any(values));
      case 4: motif.kind = motif.kind == Kind::tiled ? Kind::stretched : Kind::tiled; return;
      default: *first = choices_.one_in(3) ? any(values) : any_fraction();
    }
  }

  void tweak_steps(Series& series) {
    switch (choices_.pick(0, 4)) {
      case 0: series.anchor = any_anchor(); [[fallthrough]];
      case 1: series.offset = any_offset(series.anchor); return;
      case 2: series.step = choices_.one_in(5) ? 0 : any_step(); return;
      case 3: series.run = choices_.one_in(4) ? 1 : any_length(); return;
      default: series.period = choices_.one_in(4) ? 0 : any_length();
    }
  }

  int any_sixteenths() { return choices_.one_of({8, 8, 0, 16, 16, choices_.pick(1, 15)}); }

  void combine(Series& series) {
    std::vector<Series> parts{series, any_series()};
    if (choices_.one_in(2)) std::swap(parts[0], parts[1]);
    series = choices_.one_in(3) ? woven(parts) : phased(parts[0], parts[1], any_sixteenths());
  }

  void change(Series& series, int depth = 0) {
    const int way = choices_.pick(0, 9);
    const bool is_fixed = series.parts.empty() && !series.is_motif() && !series.has_steps();
    if (way >= 8 && depth < 2 && series.parts.empty())
      combine(series);
    else if (way < 2 || is_fixed)
      series = any_series();
    else if (series.is_motif())
      edit_motif(series);
    else if (series.has_steps())
      tweak_steps(series);
    else if (way == 2)
      series = Series(any(series.parts));
    else if (way == 3 && series.kind == Kind::phased)
      series.offset = any_sixteenths();
    else
      change(series.parts[choices_.pick(0, series.parts.size() - 1)], depth + 1);
  }

  void drop_graphs_on(std::size_t slot) {
    std::erase_if(pattern_.graphs, [&](const GraphPattern& graph) {
      return graph.from == slot || graph.to == slot;
    });
    for (GraphPattern& graph : pattern_.graphs) {
      if (contains(graph.named_by, slot)) graph.named_by.clear();
    }
  }

  void change_list() {
    constexpr std::int64_t longest_motif = 600;
    const std::size_t slot = any(roles_.lists);
    Series& series = pattern_.series[slot];
    drop_graphs_on(slot);
    switch (choices_.pick(0, 19)) {
      case 0: series = {}; return;
      case 1: series.spans_lists = !series.spans_lists; return;
      case 2: series = Series(pattern_.series[any(roles_.lists)]); return;
      case 3: series = any_motif(std::min(uses_[slot].values, longest_motif)); return;
      case 4:
        change(series);
        for (const std::size_t other : roles_.lists) {
          if (uses_[other].high == uses_[slot].high) pattern_.series[other] = Series(series);
        }
        return;
      default: change(series);
    }
  }

  // Two ends seldom stay valid if only one of them changes.
  void change_pair() {
    const Roles::Pair& pair = any(roles_.pairs);
    drop_graphs_on(pair.first);
    Series free = choices_.one_in(2) ? counting(Anchor::low) : any_series();
    Series tied = counting(Anchor::low, 1);
    if (choices_.one_in(2)) tied = any_series();
    if (choices_.one_in(3)) std::swap(free, tied);
    pattern_.series[pair.first] = free;
    pattern_.series[pair.second] = tied;
  }

  void change_single() {
    const Anchor anchor = choices_.one_of({Anchor::low, Anchor::high, Anchor::high});
    pattern_.series[any(roles_.singles)] =
        choices_.one_in(2)   ? constant(anchor, any_offset(anchor))
        : choices_.one_in(4) ? Series{choices_.one_of({Kind::own, Kind::prime, Kind::composite})}
                             : Series{.kind = Kind::level, .offset = any_fraction()};
  }

  void change_size() {
    pattern_.sizes[any(roles_.sizes)] = choices_.one_of<Size>({{},
                                                               {},
                                                               least_size,
                                                               least_size,
                                                               half_size,
                                                               root_size,
                                                               {0, 2},
                                                               {0, 10},
                                                               {1, 0.1},
                                                               {1, 0.8}});
  }

  void change_graph() {
    const Roles::Pair& pair = any(roles_.pairs);
    if (!pair.may_be_edges) return change_pair();
    auto graph = std::ranges::find(pattern_.graphs, pair.first, &GraphPattern::from);
    const bool is_new = graph == pattern_.graphs.end();
    if (is_new) {
      for (const std::size_t end : {pair.first, pair.second}) drop_graphs_on(end);
      graph = pattern_.graphs.insert(pattern_.graphs.end(), {pair.first, pair.second});
    }
    switch (is_new ? 0 : choices_.pick(0, 9)) {
      case 0: graph->shape = any_up_to(GraphPattern::Shape::hourglass); return;
      case 1: graph->labels = any_up_to(GraphPattern::Arrangement::shuffled); return;
      case 2: graph->edges = any_up_to(GraphPattern::Arrangement::shuffled); return;
      case 3: graph->direction = any_up_to(GraphPattern::Direction::both); return;
      case 4: graph->width = any_length(); return;
      case 5: graph->is_connected = !graph->is_connected; return;
      case 6:
        if (const Roles::Pair& query = any(roles_.pairs); query.first > pair.second)
          graph->named_by = {query.first, query.second};
        return;
      default:
        if (!pair.weight) return;
        graph->weight = *pair.weight;
        graph->weights.resize(2);
        change(graph->weights[choices_.pick(0, 1)]);
    }
  }

  // A stretch of slots, since neighbours belong together.
  void take_from(const Pattern& mate) {
    const std::size_t first = choices_.pick(0, uses_.size() - 1);
    const std::size_t last = choices_.pick(first, uses_.size() - 1);
    for (std::size_t slot = first; slot <= last; ++slot) {
      pattern_.sizes[slot] = mate.sizes[slot];
      if (mate.series[slot].is_own()) continue;
      pattern_.series[slot] = mate.series[slot];
      drop_graphs_on(slot);
    }
    for (const GraphPattern& graph : mate.graphs) {
      if (graph.to < first || graph.from > last) continue;
      for (const std::size_t end : {graph.from, graph.to}) drop_graphs_on(end);
      pattern_.graphs.push_back(graph);
    }
  }

  Pattern& pattern_;
  const std::vector<SlotUse>& uses_;
  const Roles& roles_;
  Choices& choices_;
};

}  // namespace

Pattern mutated(Pattern pattern, const Pattern& mate, const Scaler& scaler, const Roles& roles,
                Recipes recipes, Choices& choices) {
  Mutator mutator(pattern, scaler, roles, choices);
  for (int left = choices.one_of({1, 1, 1, 2, 2, 3, 5}); left > 0; --left)
    mutator.change(mate, recipes);
  return pattern;
}

}  // namespace crosscheck::patterns
