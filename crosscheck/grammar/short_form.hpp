// An input format as the lines that `format` prints.
#pragma once

#include "crosscheck/grammar/grammar.hpp"

namespace crosscheck::grammar {

struct ShortForm {
  // Empty if nothing is known.
  Words layout = {};
  Words rules = {};
  // Rules that only a guess stands behind.
  Words assumed = {};
  // Sentences on the input that were not understood.
  Words unread = {};
  bool is_layout_assumed = false;

  // Whether every input that it allows is legal.
  bool vouches() const {
    return !layout.empty() && !is_layout_assumed && assumed.empty() && unread.empty();
  }

  // With `rules`, and then these. Values that have no type yet are left so. Throws SyntaxError.
  Grammar grammar(const Words& more = {}) const {
    Grammar made(layout);
    for (const std::string& rule : joined(rules, more)) made.add_rule(rule);
    return made;
  }
};

}  // namespace crosscheck::grammar
