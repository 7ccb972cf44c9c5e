// The English in which statements give their rules.
#pragma once

#include <cstdint>
#include <vector>

namespace crosscheck::statement {

// What a phrase speaks of if it has no name beside it.
enum class About : std::uint8_t { numbers, words, lists };

struct Phrase {
  // Every match has this in it.
  const char* keyword;
  // NAME matches a variable, TERM a formula with no comparison, and LETTERS an alphabet.
  const char* pattern;
  // With semicolons between them. @ is each subject, and @+ the value after it. LETTERS and CHOICES
  // are what the first group lists.
  const char* rules;
  About about = About::numbers;
  // Its subject may follow it, as in "distinct integers a and b".
  bool looks_ahead = false;
};

// In the order in which they are tried. The first kind is sought before the formulas are taken out.
const std::vector<Phrase>& formula_phrases();
const std::vector<Phrase>& word_phrases();

}  // namespace crosscheck::statement
