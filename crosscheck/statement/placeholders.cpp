// Finds the lists that "the graph" and "the points" mean.
#include "crosscheck/grammar/guesses.hpp"
#include "crosscheck/grammar/narrowing.hpp"
#include "crosscheck/statement/rulebook.hpp"
#include "crosscheck/text/pattern.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck::statement {
namespace {

using grammar::Expression;
using grammar::Grammar;
using grammar::Op;

// The first of each two numbers that stand side by side in the records of a list.
std::vector<std::size_t> pairs_in(const Grammar& grammar) {
  std::vector<std::size_t> firsts;
  for (std::size_t id = 0; id + 1 < grammar.variables.size(); ++id) {
    const grammar::Variable& a = grammar.variables[id];
    const grammar::Variable& b = grammar.variables[id + 1];
    if (a.loops.size() == 1 && b.loops.size() == 1 && !a.is_word() && !b.is_word() &&
        grammar.loops[a.loops[0]].last == grammar.loops[b.loops[0]].last)
      firsts.push_back(id);
  }
  return firsts;
}

// The single number that a list's values stay within, directly or by way of their neighbour.
std::optional<std::size_t> bound_of(const Grammar& grammar, std::size_t id, int hops = 1) {
  for (const grammar::Condition& condition : grammar.conditions) {
    const Expression& test = condition.test;
    if ((test.op != Op::less && test.op != Op::at_most) ||
        test.parts[0] != grammar.reference_to(id))
      continue;
    const Expression& bound =
        test.parts[1].op == Op::subtract ? test.parts[1].parts[0] : test.parts[1];
    if (bound.op != Op::variable) continue;
    if (bound.parts.empty()) return bound.id;
    if (const auto further = hops > 0 ? bound_of(grammar, bound.id, hops - 1) : std::nullopt)
      return further;
  }
  return std::nullopt;
}

// The N of a list of N - 1.
std::optional<std::size_t> one_more_than(const Grammar& grammar, std::size_t list) {
  const grammar::Loop& loop = grammar.loops[grammar.variables[list].loops[0]];
  const bool is_short = loop.last.op == Op::subtract &&
                        loop.last.parts[1] == grammar::constant(2 - loop.first.number);
  const Expression& count = is_short ? loop.last.parts[0] : loop.last;
  return count.op == Op::variable && (is_short || loop.first.number == 2) ? std::optional(count.id)
                                                                          : std::nullopt;
}

Words on_graphs(const std::string& rule, const Grammar& grammar) {
  const std::vector<grammar::Interval> ranges = grammar::ranges_of(grammar);
  const bool is_tree = mentions(rule, {" tree "});
  Words rules;
  std::optional<std::size_t> last;
  for (const std::size_t id : pairs_in(grammar)) {
    std::optional<std::size_t> vertices = bound_of(grammar, id);
    if (!vertices && std::isinf(ranges[id].high)) vertices = one_more_than(grammar, id);
    if (!vertices || (bound_of(grammar, id + 1) != vertices && !std::isinf(ranges[id + 1].high)) ||
        (last && grammar.variables[*last].loops == grammar.variables[id].loops) ||
        (last && (!is_tree || one_more_than(grammar, id) != vertices)))
      continue;
    last = id;
    const std::string count = grammar.variables[*vertices].name;
    const bool is_from_0 = std::min(ranges[id].low, ranges[id + 1].low) == 0;
    rules.push_back(replaced(replaced(replaced(rule, Meaning::from, grammar.variables[id].spelt()),
                                      Meaning::to, grammar.variables[id + 1].spelt()),
                             Meaning::vertices, is_from_0 ? "0.." + count + "-1" : "1.." + count));
  }
  return rules;
}

}  // namespace

Words with_lists_named(const std::string& rule, const Grammar& grammar) {
  if (mentions(rule, {Meaning::from})) return on_graphs(rule, grammar);
  if (mentions(rule, {"POINTS"})) {
    for (const std::size_t id : pairs_in(grammar)) {
      const std::string both =
          grammar.variables[id].spelt() + ", " + grammar.variables[id + 1].spelt();
      if (whole_match(both, "(?i)x_i, y_i") ||
          std::ranges::all_of(pairs_in(grammar), [&](std::size_t other) {
            return grammar.variables[other].loops == grammar.variables[id].loops;
          }))
        return {replaced(rule, "POINTS", both)};
    }
    return {};
  }
  const Match list = whole_match(rule, R"(1 <= ([A-Za-z']+)(?:_\w)? <= COUNT)");
  if (!list) return {rule};
  const std::optional<std::size_t> id = grammar.find(list[1], true);
  const Expression* count = id ? &grammar.loops[grammar.variables[*id].loops.back()].last : nullptr;
  if (count == nullptr || count->op != Op::variable) return {};
  return {replaced(rule, "COUNT", grammar.variables[count->id].spelt())};
}

}  // namespace crosscheck::statement
