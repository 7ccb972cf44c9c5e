// A short form with its gaps filled from examples: one grammar for each Distance.
#pragma once

#include "crosscheck/grammar/guesses.hpp"

namespace crosscheck::grammar {

class GuessedFormat {
 public:
  // The form must have a layout, which reads the examples.
  GuessedFormat(const ShortForm& form, const Words& examples);

  const Grammar& at(Distance distance) const { return grammars_[static_cast<int>(distance)]; }
  // Those that a grammar has beyond the form's own rules.
  Words assumed(Distance distance) const { return joined(always_, weighty(distance)); }
  // The same, without the types and what the form itself assumes.
  const Words& guessed(Distance distance) const { return guessed_[static_cast<int>(distance)]; }
  const std::vector<Guess>& guesses() const { return guesses_; }
  // Those guesses, without the ones that only keep a value near its examples.
  Words weighty(Distance distance) const;
  // It reads an input quickly, and checks nothing else.
  const Grammar& with_types_only() const { return *bare_; }
  // With the form's rules, the types and these. Throws SyntaxError.
  Grammar with(const Words& rules) const;
  // The nearest that allows the text.
  std::optional<Distance> distance_of(std::string_view text) const;

  void set_guesses(std::vector<Guess> guesses);

 private:
  ShortForm form_;
  // Types, and what the form itself assumes.
  Words always_;
  std::optional<Grammar> bare_;
  std::vector<Guess> guesses_;
  std::vector<Grammar> grammars_;
  std::vector<Words> guessed_;
};

// The types and bounds without which no input can be made, as the examples suggest them.
Words missing_rules(const ShortForm& form, const Words& examples);

// Of lists that run to the end of the input or to a mark, those with no upper bound.
Words open_counts(const Grammar& grammar);

}  // namespace crosscheck::grammar
