// Patterns in words.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "crosscheck/patterns/adversaries.hpp"
#include "crosscheck/patterns/pattern.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck::patterns {
namespace {

std::string number_words(__int128 number) {
  return (number < 0 ? "-" : "") + with_commas(number < 0 ? -number : number);
}

std::string start_words(const Series& series, const SlotUse& use, Slot::Kind kind) {
  const FillValue value{series.offset,
                        series.kind == Series::Kind::level ? Anchor::fraction : series.anchor};
  const auto number = value.within({use.low, std::max(use.low, use.high)}, 0);
  if (value.anchor == Anchor::previous)
    return series.offset == 0 ? "the number before it"
                              : fmt::format("the number before it {:+}", series.offset);
  if (kind == Slot::Kind::letter) return "letter " + number_words(number + 1) + " of its alphabet";
  // The range may have been narrower at some places.
  if (series.offset == 0 && value.anchor == Anchor::high && use.values > 1) return "its greatest";
  if (series.offset == 0 && value.anchor == Anchor::low && use.values > 1) return "its least";
  return number_words(number);
}

std::string step_words(const Series& series, const SlotUse& use, Slot::Kind kind) {
  const auto amount = [](std::int64_t given) {
    return given == square_root ? "√n" : with_commas(given);
  };
  const std::string start = start_words(series, use, kind);
  const bool falls = (series.anchor == Anchor::high) == (series.step > 0);
  std::string text;
  switch (series.kind) {
    case Series::Kind::random:
      text = fmt::format("random among {} values from {}",
                         series.period == 0 ? "many" : amount(series.period), start);
      break;
    case Series::Kind::shuffled: text = "shuffled values from " + start; break;
    case Series::Kind::ruler: text = "the ruler sequence 0 1 0 2 0 1 0 3"; break;
    case Series::Kind::bit_reversed: text = "counting with its bits reversed"; break;
    case Series::Kind::thue_morse: text = "the Thue–Morse sequence"; break;
    case Series::Kind::fibonacci_word: text = "the Fibonacci word"; break;
    default:
      text = fmt::format("{} by {} from {}", falls ? "falling" : "rising",
                         with_commas(std::abs(series.step)), start);
      if (series.period != 0) text += " with period " + amount(series.period);
  }
  if (series.kind != Series::Kind::counting && std::abs(series.step) > 1)
    text += " in steps of " + with_commas(std::abs(series.step));
  return series.run == 1 ? text : text + " in runs of " + amount(series.run);
}

std::string part_words(const Series& series, const SlotUse& use, Slot::Kind kind) {
  const Words parts = mapped(series.parts, [&](const Series& part) {
    const std::string words = words_for(part, use, kind);
    return part.parts.empty() ? words : "(" + words + ")";
  });
  if (series.kind == Series::Kind::woven)
    return fmt::format("by turns {}", fmt::join(parts, " and "));
  if (series.offset >= 16) return parts[0] + ", but at the end " + parts[1];
  return (series.offset == 0 ? "first " : "") + parts[0] + ", and then " + parts[1];
}

std::string graph_words(const GraphPattern& graph, const std::vector<Slot>& slots,
                        const std::vector<SlotUse>& uses) {
  constexpr std::array shapes{
      "a path",      "a star", "a caterpillar", "a broom",  "a binary tree",           "a spider",
      "a deep tree", "a grid", "a band",        "a clique", "a dense bipartite graph", "a fan",
      "an hourglass"};
  constexpr std::array arrangements{"in order", "reversed", "shuffled"};
  const bool has_width =
      graph.shape == GraphPattern::Shape::grid || graph.shape == GraphPattern::Shape::band;
  std::string text =
      fmt::format("{} and {} form {}{}, with labels {} and edges {}", slots[graph.from].name,
                  slots[graph.to].name, shapes.at(static_cast<int>(graph.shape)),
                  has_width && graph.width > 0 ? fmt::format(" of width {}", graph.width) : "",
                  arrangements.at(static_cast<int>(graph.labels) % 3),
                  arrangements.at(static_cast<int>(graph.edges) % 3));
  if (graph.weights.empty()) return text;
  const auto weight = [&](int part) {
    return words_for(graph.weights[part], uses[graph.weight], Slot::Kind::number);
  };
  text += fmt::format("; {} is {}", slots[graph.weight].name, weight(0));
  return graph.shape < GraphPattern::Shape::grid ? text
                                                 : text + " along it, and " + weight(1) + " across";
}

}  // namespace

std::string words_for(const Series& series, const SlotUse& use, Slot::Kind kind) {
  using enum Series::Kind;
  if (series.is_constant())
    return (use.values > 1 ? "always " : "") + start_words(series, use, kind);
  if (series.has_steps()) return step_words(series, use, kind);
  const bool falls = series.anchor == Anchor::high;
  const std::int64_t count = use.values / std::max<std::int64_t>(use.lists, 1);
  switch (series.kind) {
    case spread: return falls ? "falling" : "rising";
    case parabola:
      return falls ? "rising and falling as a parabola" : "falling and rising as a parabola";
    case doubling: return falls ? "falling geometrically" : "rising geometrically";
    case tiled: return fmt::format("periodic, with period {}", series.numbers.size());
    case stretched:
      return count > std::ssize(series.numbers)
                 ? fmt::format("in {} runs of equal values", series.numbers.size())
                 : "searched value by value";
    case woven:
    case phased: return part_words(series, use, kind);
    case prime: return "a large prime";
    case composite: return "a number with many divisors";
    case multiples:
      return "multiples of " +
             with_commas(one_bucket(series.numbers, series.offset, use.high,
                                    std::max<std::int64_t>(count, 1))[0]) +
             ", which share a bucket of a hash table";
    case dict_chain: return "keys that collide in a Python dict";
    case set_chain: return "keys that collide in a Python set";
    case bad_pivots: return "in an order that gives a quicksort its worst pivots";
    case blocks:
      return series.numbers == thue_morse_blocks()
                 ? "Thue–Morse strings, which collide in any polynomial hash modulo 2^64"
                 : "strings that collide in the program's polynomial hash";
    case among: return "at the ends of those strings";
    default: return "random";
  }
}

std::string words_for(const Pattern& pattern, const std::vector<Slot>& slots,
                      const std::vector<SlotUse>& uses) {
  Words sizes;
  Words rules;
  std::set<std::size_t> overruled;
  for (const GraphPattern& graph : pattern.graphs) {
    rules.push_back(graph_words(graph, slots, uses));
    overruled.insert({graph.from, graph.to, graph.weights.empty() ? graph.to : graph.weight});
    overruled.insert(graph.named_by.begin(), graph.named_by.end());
    if (!graph.named_by.empty() && uses[graph.named_by[0]].values > 0)
      rules.push_back(fmt::format("{} and {} name those edges in turn",
                                  slots[graph.named_by[0]].name, slots[graph.named_by[1]].name));
  }
  for (std::size_t slot = 0; slot < slots.size(); ++slot) {
    const auto& [name, kind, most] = slots[slot];
    if (uses[slot].values == 0 || overruled.contains(slot)) continue;
    if (kind == Slot::Kind::size || (uses[slot].values == 1 && kind == Slot::Kind::number))
      sizes.push_back(name + " = " + number_words(uses[slot].greatest));
    else if (!pattern.series[slot].is_own())
      rules.push_back(name + " is " + words_for(pattern.series[slot], uses[slot], kind));
  }
  if (!sizes.empty()) rules.insert(rules.begin(), fmt::to_string(fmt::join(sizes, ", ")));
  return fmt::to_string(fmt::join(rules, "; "));
}

}  // namespace crosscheck::patterns
