// Gathers a statement's rules into its short form. The samples check each one.
#pragma once

#include "crosscheck/grammar/short_form.hpp"
#include "crosscheck/statement/phrases.hpp"

namespace crosscheck::statement {

class Rulebook {
 public:
  // The layout reads the examples.
  Rulebook(grammar::ShortForm& form, const Words& examples, bool is_directed);

  // What cannot be taken in goes to the form's `unread`.
  void add(const std::vector<Sentence>& sentences);
  // For what the story says of the input, as in "given a tree". It is dropped if it does not fit.
  void add_if_it_fits(const std::string& rule);
  // Assumes what is still missing.
  void complete();

 private:
  // In the names of the layout: "x_i" may stand for x_1 and x_2, or for the x of each query.
  Words spelt_out(const std::string& rule) const;
  bool take(const std::string& given, Words& into);
  std::string without_strangers(const std::string& rule) const;
  std::string own_name(const grammar::Token& token, const std::string& rule) const;
  void assume(const std::string& rule);
  bool take_all(const Words& rules, Words& into);

  grammar::ShortForm& form_;
  const Words& examples_;
  bool is_directed_;
  // With what is assumed too.
  grammar::Grammar grammar_;
};

// With the placeholders of a Meaning filled in. Empty if the grammar has no such lists.
Words with_lists_named(const std::string& rule, const grammar::Grammar& grammar);

}  // namespace crosscheck::statement
