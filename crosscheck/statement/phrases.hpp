// Puts an English sentence into rules of the short form.
#pragma once

#include "crosscheck/grammar/grammar.hpp"

namespace crosscheck::statement {

struct Sentence {
  // As it is shown to the user.
  std::string original;
  // With names for the values that it left nameless.
  std::string text = original;
  // It says which lines there are, or what they mean, so words that set no rule may stand in it.
  bool is_description = false;
  // The values that it, or the last sentence to name any, brought in.
  Words subjects = {};
};

struct Meaning {
  // In a graph's rule, these stand for what only the other rules can tell.
  static constexpr const char* from = "{from}";
  static constexpr const char* to = "{to}";
  static constexpr const char* vertices = "{vertices}";

  Words rules = {};
  // Where it is not clear what they speak of, or when they hold.
  Words guesses = {};
  // Nothing in it is left that could be a rule.
  bool is_whole = true;
};

// `all` has the other sentences, where a noun of this one may have been given a name.
Meaning meaning_of(const Sentence& sentence, const std::vector<Sentence>& all,
                   const grammar::Grammar& grammar);

}  // namespace crosscheck::statement
