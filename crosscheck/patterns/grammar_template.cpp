#include "crosscheck/grammar/narrowing.hpp"
#include "crosscheck/grammar/sampler.hpp"
#include "crosscheck/grammar/sizes.hpp"
#include "crosscheck/patterns/templates.hpp"

namespace crosscheck::patterns {
namespace {

std::vector<Slot> slots_of(const grammar::Grammar& grammar) {
  grammar::Values values(grammar);
  Random random(0);
  const grammar::Sizes sizes(values, grammar::full_size, random);
  for (std::size_t scope = 0; scope < grammar.scopes.size(); ++scope)
    grammar::narrow_ranges(values, scope);
  std::vector<Slot> slots;
  for (std::size_t id = 0; id < grammar.variables.size(); ++id) {
    const grammar::Variable& variable = grammar.variables[id];
    const auto [low, high] = values.ranges[id];
    const bool is_word = variable.is_word() && variable.choices.empty();
    // The number of vertices counts nothing, if no rule speaks of a graph.
    const bool is_bound = sizes.bounds_others(id) && variable.loops.empty() &&
                          grammar.scopes[variable.scope].kinds.empty() && low >= 0 && high > 20 &&
                          high < grammar::most_bytes && variable.decimals == 0;
    const bool is_size = variable.choices.empty() && (is_word || sizes.is_size(id) || is_bound);
    slots.push_back(
        {is_word ? "|" + variable.name + "|" : variable.name,
         is_size ? Slot::Kind::size : Slot::Kind::number,
         is_size ? std::llround(std::clamp<grammar::Real>(high, 1, grammar::most_bytes)) : 0});
    slots.push_back({variable.name, Slot::Kind::letter});
  }
  for (const grammar::Scope& scope : grammar.scopes) slots.push_back({"the kind of " + scope.name});
  return slots;
}

}  // namespace

InputTemplate template_of(const grammar::Grammar& grammar) {
  return {slots_of(grammar), [grammar](const Order& order) {
            grammar::Filling filling{
                std::vector<crosscheck_reading::FillCursor>(order.fills.size()),
                std::vector<SlotUse>(order.fills.size())};
            for (std::size_t slot = 0; slot < order.fills.size(); ++slot)
              filling.cursors[slot].fill = order.fills[slot];
            Random random(order.seed);
            std::optional<std::string> text = grammar::sample(grammar, filling, random);
            return Draft{std::move(text), std::move(filling.uses)};
          }};
}

}  // namespace crosscheck::patterns
