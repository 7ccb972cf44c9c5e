// Finds the comparisons in a sentence.
#pragma once

#include "crosscheck/text/lists.hpp"

namespace crosscheck::statement {

struct Formula {
  std::string text;
  // It stands in brackets of its own, as a remark on what precedes it.
  bool is_aside;
};

struct Formulas {
  std::vector<Formula> all;
  // The sentence with blanks in their place, and so just as long. In "an integer 1 <= N <= 9", the
  // N stays.
  std::string rest;
};

// `names` are those of several letters.
Formulas formulas_in(const std::string& sentence, const Words& names = {});

}  // namespace crosscheck::statement
