// What holds in every one of many valid inputs, and so may be a rule of their problem. A Shape
// keeps all that could be one, to stay safe while it shrinks. These are only the rules that a
// generator may keep by luck, such as that 100 numbers below 10^9 are distinct.
#pragma once

#include "crosscheck/format/case_view.hpp"
#include "crosscheck/format/inferred/layout.hpp"

namespace crosscheck {

struct InputRule {
  // "the numbers on line 2 are distinct".
  std::string text;
  std::function<bool(const CaseView&)> holds;
  // False if it is to stand even when an extreme input breaks it.
  bool yields_to_extremes = true;
};

// Those that are worth testing on the input. `names` are the columns'.
std::vector<InputRule> likely_rules(const Layout& layout, const std::vector<ParsedInput>& inputs,
                                    const std::vector<std::string>& names);

class InputRules {
 public:
  // In each of the `extremes`, one value is at the end of a range that the author wrote down.
  InputRules(const std::vector<std::string>& examples, const std::vector<std::string>& extremes);

  // The first rule that it breaks, or nothing.
  std::string broken_by(std::string_view text) const;

 private:
  struct RuledLayout {
    Layout layout;
    std::vector<InputRule> rules = {};

    bool obeys(const ParsedInput& input, const InputRule& rule) const;
  };

  void learn(Layout layout, const std::vector<std::string>& examples,
             const std::vector<std::string>& extremes);

  // None if the examples share none.
  std::vector<RuledLayout> layouts_;
  bool allows_empty_lines_ = false;
  // All that is known without a layout.
  bool has_distinct_words_ = false;
};

}  // namespace crosscheck
