#include "crosscheck/statement/alphabets.hpp"

#include "crosscheck/grammar/grammar.hpp"
#include "crosscheck/text/pattern.hpp"

namespace crosscheck::statement {

const std::string& alphabet_pattern() {
  static const std::string pattern = [] {
    const std::string letter =
        R"((?:`[^`]`|\b[A-Z0-9]\b(?!_)|\b[a-z](?=[-–]|\.\.\.| to )|(?<=[-–.] ?| to )[a-z]\b|(?<=\s)[#*?+@](?=[\s,.]|$)|(?<=\s)\.(?= )))";
    const std::string named =
        R"((?:(?:lower|upper)[- ]?case|small|capital|English|Latin|alphanumeric(?:al)?|binary|decimal|digits?|numerals|spaces)"
        R"(|letters?|(?:of|from) the (?:\w+ )?alphabet|alphabets?|characters?|symbols?))";
    const std::string filler =
        R"((?:the|following|only|an?|either|both|(?:two|three|four|five)(?: kinds of)?|and/or|and|or|from|between|through|to|inclusive|is|are|[-,():]|\.\.\.))";
    const std::string part = "(?:" + named + R"(\b|)" + letter + ")";
    return "(?:(?:" + filler + " ?){0,5}" + part + R"( ?)+(?:,? ?\(?inclusive\)?)?\)?)";
  }();
  return pattern;
}

std::string letters_named_by(const std::string& phrase) {
  const std::string text = rewritten(
      phrase,
      {{R"((?<![`\w])([A-Za-z0-9])(?=[-–.]| to )|(?<=[-–.]| to )([A-Za-z0-9])(?![`\w]))", "`$1$2`"},
       {R"((?<![`\w.])([A-Z0-9#*?+@]|\.(?!\.))(?![`\w]))", "`$1`"}});
  std::string letters;
  const std::string range =
      R"(`([^`])`(?:,? `[^`]`)?(?: ?- ?| -- | to | through |,? ?\.\.\.,? ?)`([^`])`|between `([^`])` and `([^`])`)";
  const std::string rest = rewritten(text, range, [&](const Match& ends) {
    const std::string first = ends[1] + ends[3];
    // The first of "`x`, `a` to `c`" is no part of the range.
    const Match inner = first_match(ends[0], "`([^`])`,? `([^`])`(?: ?- ?| -- | to | through )");
    letters += first + grammar::letters_of((inner ? inner[2] : first) + "-" + ends[2] + ends[4]);
    return "";
  });
  for (const Match& one : all_matches(rest, "`([^`])`")) letters += one[1];
  const auto add_class = [&](const char* words, const std::string& all) {
    // "digits from `1` through `9`" names only those.
    const bool is_spelt_out = letters.find_first_of(grammar::letters_of(all)) != std::string::npos;
    const bool is_list =
        first_match(rest, std::string("(?:") + words + R"()[\w ]*(?:,| and| or)(?: \w+){0,2} `)") &&
        all != "0-9";
    if (first_match(rest, words) && (!is_spelt_out || is_list)) letters += grammar::letters_of(all);
  };
  add_class("lower|small|alphanumeric", "a-z");
  add_class("upper|capital|alphanumeric", "A-Z");
  add_class("binary", "01");
  add_class("digit|numeral|alphanumeric", "0-9");
  add_class("spaces", " ");
  return letters;
}

}  // namespace crosscheck::statement
