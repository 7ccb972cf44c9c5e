// A sentence is taken apart: first the phrases that have formulas in them, then the formulas, and
// then what it says of the nearest names. Whatever is left decides whether it was understood.
#include "crosscheck/statement/phrases.hpp"

#include <fmt/ranges.h>

#include <utility>

#include "crosscheck/statement/alphabets.hpp"
#include "crosscheck/statement/formulas.hpp"
#include "crosscheck/statement/phrase_table.hpp"
#include "crosscheck/statement/wording.hpp"
#include "crosscheck/text/pattern.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck::statement {
namespace {

using grammar::Variable;

std::string with_digits(const std::string& text) {
  static const Words numbers{"zero", "one",   "two",   "three", "four", "five",
                             "six",  "seven", "eight", "nine",  "ten"};
  static const Words places{"zeroth", "first", "second", "third"};
  if (contains(places, text))
    return std::to_string(std::ranges::find(places, text) - places.begin());
  return contains(numbers, text)
             ? std::to_string(std::ranges::find(numbers, text) - numbers.begin())
             : text;
}

class SentenceReader {
 public:
  SentenceReader(const Sentence& sentence, const std::vector<Sentence>& all,
                 const grammar::Grammar& grammar)
      : sentence_(sentence), all_(all), grammar_(grammar) {
    for (const Variable& variable : grammar.variables)
      add_once(names_, variable.name.substr(0, variable.name.find('_')));
    // "a" is an article if a word follows that is no verb.
    name_ = fmt::format(
        R"((?<![\w'`\\{{])(?!a (?!is|are|and|has|have|cons|cont|does|at |of |with|form)[a-z]{{2}})(?:{})(?:_\{{[^{{}}]*\}}|_\w)?(?![\w'`]|-th))",
        fmt::join(sorted_by(names_, [](const std::string& one) { return -std::ssize(one); }), "|"));
  }

  Meaning run() {
    text_ = in_usual_words(sentence_.text, name_);
    for (const Phrase& phrase : formula_phrases()) {
      for (const Match& match : taken(phrase)) append(meaning_.rules, rules_of(phrase, match));
    }
    Formulas formulas = formulas_in(text_, names_);
    text_ = formulas.rest;
    std::vector<std::pair<const Phrase*, Match>> found;
    for (const Phrase& phrase : word_phrases()) {
      for (const Match& match : taken(phrase)) found.emplace_back(&phrase, match);
    }
    for (const auto& [phrase, match] : found) apply(*phrase, match);
    const bool is_described = sentence_.is_description || is_explanation(sentence_.text);
    const bool is_plain = is_only_filler(text_, name_) || (is_described && !may_hide_a_rule(text_));
    const bool is_conditional = !is_plain && has_a_condition(text_);
    if (is_conditional) append(meaning_.guesses, std::exchange(meaning_.rules, {}));
    for (const Formula& formula : formulas.all)
      (is_conditional && !formula.is_aside ? meaning_.guesses : meaning_.rules)
          .push_back(formula.text);
    meaning_.is_whole = meaning_.is_whole && is_plain;
    return std::move(meaning_);
  }

 private:
  std::string expanded(const std::string& pattern) const {
    const std::string operand =
        R"((?:\d+(?:\.\d+)?(?:e\d+)?(?:[A-Za-z]\b)?|\|?)" + name_ + R"(\|?|[({][^(){}]{1,30}[)}]))";
    const std::string term = "(?:-?" + operand + "(?: ?[-+*/^] ?-?" + operand +
                             R"()*|(?:zero|one|two|three|four|five|six|seven|eight|nine|ten)\b))";
    return replaced(replaced(replaced(pattern, "NAME", "(?:" + name_ + ")"), "TERM", term),
                    "LETTERS", alphabet_pattern());
  }

  // Its matches, which are then blanked out.
  std::vector<Match> taken(const Phrase& phrase) {
    // Most phrases are costly to compile, and a sentence has the keyword of few.
    if (!first_match(text_, phrase.keyword)) return {};
    std::vector<Match> matches = all_matches(text_, expanded(phrase.pattern));
    std::erase_if(matches, [&](const Match& match) {
      return mentions(phrase.rules, {"LETTERS"}) && letters_named_by(match[1]).empty();
    });
    for (Match& match : matches) {
      text_.replace(match.begin, match.end - match.begin, match.end - match.begin, ' ');
      for (std::string& group : match.groups) group = with_digits(group);
    }
    return matches;
  }

  // The list of names that is nearest, on the side where the phrase has its subject.
  Words subjects_near(const Match& match, bool looks_ahead) const {
    const std::string one =
        R"((?:(?:sum|total)\([^()]*\)|\|?)" + name_ + R"(\|?(?: ?[-+*] ?\|?)" + name_ + R"(\|?)*))";
    const std::string counts =
        R"((?! +(?:(?!is |are |and |of |cons|cont|has |have |with )[a-z-]+ +){0,3}(?:lines|rows|integers|numbers|characters|strings)\b))";
    const std::vector<Match> lists = all_matches(
        text_, one + counts + R"((?:[ ()]*(?:,[ ]*and|,|and)[ ]*)" + one + counts + ")*");
    const auto after =
        std::ranges::find_if(lists, [&](const Match& list) { return list.begin >= match.end; });
    const bool is_ahead = after != lists.end() && looks_ahead &&
                          whole_match(text_.substr(match.end, after->begin - match.end),
                                      "[ ,:]*(?:[a-z-]+[ ,:]+){0,3}");
    if (!is_ahead && after == lists.begin()) return {};
    return mapped(all_matches((is_ahead ? *after : *std::prev(after))[0], one),
                  [](const Match& name) { return name[0]; });
  }

  Words variables_that(const std::function<bool(const Variable&)>& fits) const {
    Words all;
    for (const Variable& variable : grammar_.variables) {
      if (!variable.is_hidden && fits(variable)) all.push_back(variable.spelt());
    }
    return all;
  }

  // "Each weight is ..." speaks of the values that were brought in as weights, alone on their
  // lines.
  Words named_by_noun() {
    const Match noun = first_match(
        text_,
        R"(^ *(?:each|every|all|the)(?: of)?(?: the)? ((?:[a-z]+ )??([a-z]{3,}?)s?)(?= +(?:is|are|will be|has|have|consists?|contains?)?(?: +an?)?(?: +(?:integers?|strings?))? *[.;,]?$|   ))");
    Words named;
    for (const Sentence& other : all_) {
      if (!noun || !other.is_description || !first_match(other.text, "\\b" + noun[2] + "s?\\b"))
        continue;
      const bool is_count = other.subjects.size() == 1 &&
                            first_match(other.text, "number (?:\\w+ )?of (?:\\w+ )?" + noun[2]);
      if (other.subjects.size() != 1) return {};
      if (!is_count) add_once(named, other.subjects.front());
    }
    if (!named.empty()) text_.replace(0, noun.end, noun.end, ' ');
    return named;
  }

  // For "all strings", "the coordinates" and the like. The flag says whether that is sure.
  std::pair<Words, bool> implied_subjects(const Phrase& phrase) {
    const Words words = variables_that([](const Variable& one) { return one.is_word(); });
    const Words lists = variables_that([](const Variable& one) { return !one.loops.empty(); });
    if (sentence_.is_description && !sentence_.subjects.empty())
      return {{sentence_.subjects.back()}, true};
    if (const Words named = named_by_noun(); !named.empty()) return {named, true};
    // With only one word in the input, any noun must mean that.
    if (phrase.about == About::words && words.size() == 1)
      text_ = rewritten(text_, R"(^ *(?:each|every|all|the) [a-z]+\b)", "");
    if (phrase.about == About::words)
      return {words, words.size() == 1 ||
                         first_match(text_, R"(\b(all|each|every|both) (\w+ )?strings?)")};
    if (phrase.about == About::lists) return {lists, lists.size() == 1};
    const Words numbers = variables_that([](const Variable& one) { return !one.is_word(); });
    if (first_match(
            text_,
            R"(^ *all (the )?(input )?(values|numbers|integers)( in( the)? input)? (are|is))"))
      return {numbers, true};
    return {variables_that([&](const Variable& one) {
              return !one.is_word() && !grammar_.is_count(&one - grammar_.variables.data());
            }),
            false};
  }

  void apply(const Phrase& phrase, const Match& match) {
    if (!mentions(phrase.rules, {"@"})) return append(meaning_.rules, rules_of(phrase, match));
    Words subjects = subjects_near(match, phrase.looks_ahead);
    bool is_sure = true;
    if (phrase.about == About::words)
      std::erase_if(subjects, [&](const std::string& one) { return !may_be_word(one); });
    if (subjects.empty()) std::tie(subjects, is_sure) = implied_subjects(phrase);
    meaning_.is_whole = meaning_.is_whole && is_sure && !subjects.empty();
    if (subjects.size() > 1 && phrase.about == About::lists &&
        phrase.rules == std::string("@ are distinct")) {
      const std::string all = fmt::to_string(fmt::join(subjects, ", "));
      const bool is_record = !is_sure || first_match(text_, R"(\([^()]*,[^()]*\))");
      subjects = {is_record ? "(" + all + ")" : all};
    }
    for (const std::string& subject : subjects)
      append(is_sure ? meaning_.rules : meaning_.guesses, rules_of(phrase, match, subject));
  }

  bool may_be_word(const std::string& subject) const {
    const std::string name = grammar::tokens_in(subject).front().text;
    auto id = grammar_.find(subject, false);
    if (!id) id = grammar_.find(name, true);
    return !id ||
           (!grammar_.is_count(*id) && grammar_.variables[*id].type != Variable::Type::number);
  }

  static Words rules_of(const Phrase& phrase, const Match& match, const std::string& subject = "") {
    const std::string next =
        subject.substr(0, subject.find('_')) + (subject.ends_with('}') ? "_{i,j+1}" : "_{i+1}");
    return mapped(split(phrase.rules, ';'), [&](const std::string& form) {
      std::string rule = filled_in(replaced(replaced(form, "@+", next), "@", subject), match);
      if (form.ends_with("LETTERS"))
        return replaced(rule, "LETTERS",
                        "[" + grammar::short_alphabet(letters_named_by(match[1])) + "]");
      if (!form.ends_with("CHOICES")) return rule;
      const Words choices = mapped(all_matches(match[1], R"(`[^`]+`|-?\d+)"),
                                   [](const Match& one) { return one[0]; });
      return replaced(rule, "CHOICES", fmt::to_string(fmt::join(choices, ", ")));
    });
  }

  const Sentence& sentence_;
  const std::vector<Sentence>& all_;
  const grammar::Grammar& grammar_;
  Words names_;
  // Matches one of them, with any subscript.
  std::string name_;
  std::string text_;
  Meaning meaning_;
};

}  // namespace

Meaning meaning_of(const Sentence& sentence, const std::vector<Sentence>& all,
                   const grammar::Grammar& grammar) {
  constexpr std::size_t longest_sentence = 1000;
  if (sentence.text.size() > longest_sentence) return {.is_whole = false};
  // What holds in only some of the tests is no rule.
  if (first_match(
          sentence.text,
          R"((?i)\d points (?:will be|are) (?:awarded|given)|\bworth \d+ points|\d ?% of the (?:tests|test cases|points))"))
    return {};
  // Nor is what may happen.
  if (first_match(sentence.text,
                  R"(\b(?:may|might|[Tt]here (?:can|could)) (?!(?:also |safely )?assume))") &&
      !sentence.is_description &&
      !first_match(sentence.text,
                   R"((?i)[<>=;]|\b(?:not|no|only|most|least|up to|but|however|and|between)\b)"))
    return {};
  return SentenceReader(sentence, all, grammar).run();
}

}  // namespace crosscheck::statement
