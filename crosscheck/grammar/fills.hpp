// The values that a pattern dictates to the sampler, and the record of how each slot was used.
#pragma once

#include "crosscheck/grammar/sampler.hpp"
#include "crosscheck/grammar/style.hpp"

namespace crosscheck::grammar {

class Fills {
 public:
  // With no filling, it dictates nothing.
  Fills(const Grammar& grammar, Filling* filling) : grammar_(grammar), filling_(filling) {}

  bool exist() const { return filling_ != nullptr; }
  bool gives(std::size_t variable) const {
    return exist() && !filling_->cursors[2 * variable].fill.empty();
  }

  // The values of all the queries in a case form one list.
  void begin_scope(std::size_t scope) {
    if (!exist() || !grammar_.scopes[scope].kinds.empty()) return;
    for (std::size_t id = 0; id < grammar_.variables.size(); ++id) {
      const Variable& variable = grammar_.variables[id];
      const Scope& own = grammar_.scopes[variable.scope];
      if ((own.kinds.empty() ? variable.scope : own.parent) != scope) continue;
      ++filling_->uses[2 * id].lists;
      if (variable.is_glued) ++filling_->uses[2 * id + 1].lists;
    }
  }

  // A number, a length, or a place among the variable's choices.
  std::optional<Wide> take(std::size_t variable, Range range, Wide previous) {
    const auto value = exist() ? filling_->cursors[2 * variable].take() : std::nullopt;
    return value ? std::optional(value->within(range_of(variable, range), previous)) : std::nullopt;
  }

  void note(std::size_t variable, Range range, Wide value) {
    if (exist()) filling_->uses[2 * variable].note(range_of(variable, range), value);
  }

  std::size_t kind(std::size_t scope, std::size_t count, Choices& choices) {
    return place_among(2 * grammar_.variables.size() + scope, count, 0, choices);
  }

  std::string word(std::size_t variable, const std::string& alphabet, std::size_t length,
                   Choices& choices) {
    if (!grammar_.variables[variable].is_glued) ++filling_->uses[2 * variable + 1].lists;
    std::string text;
    for (std::size_t place = 0; text.size() < length; text += alphabet[place])
      place = place_among(2 * variable + 1, alphabet.size(), place, choices);
    return text;
  }

 private:
  Range range_of(std::size_t variable, Range range) const {
    const Words& choices = grammar_.variables[variable].choices;
    return choices.empty() ? range : Range{0, std::ssize(choices) - 1};
  }

  std::size_t place_among(std::size_t slot, std::size_t count, std::size_t previous,
                          Choices& choices) {
    const Range range{0, count - 1};
    const auto value = filling_->cursors[slot].take();
    const Wide place = value ? value->within(range, previous) : uniform_in(range, choices);
    filling_->uses[slot].note(range, place);
    return static_cast<std::size_t>(place);
  }

  const Grammar& grammar_;
  Filling* filling_;
};

}  // namespace crosscheck::grammar
