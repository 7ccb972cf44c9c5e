// What holds in every one of many valid inputs, and so may be a rule of their problem. These are
// only the constraints that a generator may keep by luck, such as that 100 numbers below 10^9 are
// distinct.
#pragma once

#include "crosscheck/format/constraint.hpp"
#include "crosscheck/format/inferred/layout.hpp"

namespace crosscheck {

// Those that are worth testing on the inputs. An extreme input can disprove only a doubtful one.
std::vector<Constraint> likely_constraints(const Layout& layout,
                                           const std::vector<ParsedInput>& inputs);

// A size that the generator fixes shows as a range of one value, which shrinking must leave.
enum class Ranges : bool { kept, free };

class ExampleRules {
 public:
  // In each of the `extremes`, one value is at the end of a range that the author wrote down.
  ExampleRules(std::vector<std::string> examples, std::vector<std::string> extremes);

  // The first rule that it breaks, in words, or nothing.
  std::string broken_by(std::string_view input_text, Ranges ranges = Ranges::kept) const;

 private:
  void learn(const Layout& layout, const std::vector<std::string>& examples,
             const std::vector<std::string>& extremes);

  // None if the examples share none.
  std::vector<std::pair<Layout, std::vector<Constraint>>> layouts_;
  bool allows_empty_lines_ = false;
  // All that is known without a layout.
  bool has_distinct_words_ = false;
};

}  // namespace crosscheck
