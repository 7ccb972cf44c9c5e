#include "crosscheck/patterns/roles.hpp"

#include "crosscheck/text/lists.hpp"

namespace crosscheck::patterns {
namespace {

void find_pairs(Roles& roles, const std::vector<SlotUse>& uses) {
  const std::vector<std::size_t>& lists = roles.lists;
  const auto goes_with = [&](std::size_t i, std::size_t other) {
    return other < lists.size() && !contains(roles.words, lists[other]) &&
           uses[lists[other]].values == uses[lists[i]].values;
  };
  for (std::size_t i = 0; i < lists.size(); ++i) {
    if (!contains(roles.numbers, lists[i]) || !goes_with(i, i + 1) ||
        std::abs(uses[lists[i]].high / 2 - uses[lists[i + 1]].high / 2) > 1)
      continue;
    const SlotUse& use = uses[lists[i]];
    roles.pairs.push_back({lists[i], lists[i + 1],
                           goes_with(i, i + 2) ? std::optional(lists[i + 2]) : std::nullopt,
                           use.low >= 0 && use.high <= 100 * use.values});
  }
}

}  // namespace

Roles roles_in(const Scaler& scaler) {
  const std::vector<Slot>& slots = scaler.form().slots;
  const std::vector<SlotUse>& uses = scaler.uses();
  Roles roles;
  for (std::size_t slot = 0; slot < slots.size(); ++slot) {
    const SlotUse& use = uses[slot];
    if (slots[slot].is_size()) {
      if (use.values > 0 && slots[slot].most > 1) roles.sizes.push_back(slot);
      roles.has_cases = roles.has_cases || (use.values > 1 && roles.sizes.size() > 1);
      continue;
    }
    if (use.values == 0 || use.low >= use.high) continue;
    const bool is_letter = slots[slot].kind == Slot::Kind::letter;
    const bool is_single = !is_letter && use.values <= std::max<std::int64_t>(use.lists, 1);
    (is_single ? roles.singles : roles.lists).push_back(slot);
    if (is_single) continue;
    const bool is_choice = __int128{use.high} - use.low < most_choices;
    (is_letter ? roles.words : is_choice ? roles.choices : roles.numbers).push_back(slot);
  }
  find_pairs(roles, uses);
  return roles;
}

}  // namespace crosscheck::patterns
