#include "crosscheck/patterns/pattern.hpp"

#include <cmath>

#include "crosscheck/text/lists.hpp"

namespace crosscheck::patterns {

CROSSCHECK_JSON_FIELDS(Series, kind, anchor, offset, step, run, period, parts, numbers, spans_lists)
CROSSCHECK_JSON_FIELDS(GraphPattern, from, to, shape, labels, edges, direction, width, is_connected,
                       weight, weights, named_by)
CROSSCHECK_JSON_FIELDS(Size, power, factor)
CROSSCHECK_JSON_FIELDS(Pattern, sizes, series, graphs, seed)

namespace {

bool is_sound(const Series& series) {
  using enum Series::Kind;
  const bool needs_numbers = series.is_motif() || series.kind == multiples ||
                             series.kind == blocks || series.kind == among;
  const std::size_t parts = series.kind == woven || series.kind == phased ? 2 : 0;
  return series.kind <= among && series.anchor <= Anchor::fraction &&
         series.parts.size() >= parts && (!needs_numbers || !series.numbers.empty()) &&
         (series.kind != multiples || std::ranges::min(series.numbers) > 0) &&
         (series.has_steps() || (series.offset >= 0 && series.run >= 0)) &&
         (series.kind != blocks || series.numbers.size() > 1) &&
         std::ranges::all_of(series.parts, is_sound);
}

}  // namespace

Pattern plain_pattern(const InputTemplate& form) {
  return {std::vector<Size>(form.slots.size()), std::vector<Series>(form.slots.size())};
}

bool is_plain(const Pattern& pattern) {
  return pattern.graphs.empty() && std::ranges::all_of(pattern.series, &Series::is_own);
}

Order order_for(const Pattern& pattern, const InputTemplate& form, double scale,
                const std::vector<SlotUse>& uses) {
  Order order{std::vector<Fill>(form.slots.size()), scale, pattern.seed};
  for (std::size_t slot = 0; slot < form.slots.size(); ++slot) {
    const auto [power, factor] = pattern.sizes[slot];
    Random random(pattern.seed, "series", slot);
    if (const std::int64_t most = form.slots[slot].most; most > 0)
      order.fills[slot] = {{std::llround(factor * std::pow(most, power * scale)), Anchor::zero}};
    else if (!uses.empty())
      order.fills[slot] = fill_of(pattern.series[slot], uses[slot], random);
  }
  for (const GraphPattern& graph : pattern.graphs) {
    Random random(pattern.seed, "graph", graph.from);
    if (!uses.empty()) fill_in(graph, uses, random, order.fills);
  }
  return order;
}

Json json_of(const Pattern& pattern) { return pattern; }

std::optional<Pattern> pattern_in(const Json& json, const InputTemplate& form) try {
  const auto pattern = json.get<Pattern>();
  const std::size_t slots = form.slots.size();
  const auto fits = [&](const GraphPattern& graph) {
    return std::max({graph.from, graph.to, graph.weight}) < slots &&
           (graph.width > 1 || graph.width == square_root) && graph.weights.size() % 2 == 0 &&
           graph.shape <= GraphPattern::Shape::hourglass &&
           (graph.named_by.empty() ||
            (graph.named_by.size() == 2 && std::ranges::max(graph.named_by) < slots)) &&
           std::ranges::all_of(graph.weights, is_sound);
  };
  const bool is_whole = pattern.sizes.size() == slots && pattern.series.size() == slots &&
                        std::ranges::all_of(pattern.series, is_sound) &&
                        std::ranges::all_of(pattern.graphs, fits);
  return is_whole ? std::optional(pattern) : std::nullopt;
} catch (const Json::exception&) {
  return std::nullopt;
}

}  // namespace crosscheck::patterns
