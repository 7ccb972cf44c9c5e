#include "crosscheck/statement/rulebook.hpp"

#include "crosscheck/grammar/guessed_format.hpp"
#include "crosscheck/grammar/narrowing.hpp"
#include "crosscheck/grammar/reading.hpp"
#include "crosscheck/text/pattern.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck::statement {
namespace {

using grammar::Grammar;
using grammar::Token;

bool is_in_words(const std::string& rule) {
  return mentions(rule, {" is ", " are ", " has ", " form ", " hold ", " consists ", " occurs"});
}

// Types come first. A comparison shows that digits are a number, and |S| depends on that. A graph
// comes last, since the bounds show which it is.
int turn_of(const std::string& rule) {
  if (mentions(rule, {" consists ", " one of ", " a string", " decimals"})) return 0;
  return mentions(rule, {Meaning::from}) ? 3 : mentions(rule, {"|", "`"}) ? 2 : 1;
}

std::string with_names_changed(const std::string& rule,
                               const std::function<std::string(const Token&)>& change) {
  const std::size_t end = std::min(rule.find(" consists of "), rule.size());
  std::string text;
  std::size_t done = 0;
  for (const Token& token : grammar::tokens_in(rule.substr(0, end))) {
    const bool is_article = token.is("a") && (rule.substr(0, token.begin).ends_with(" form ") ||
                                              rule.substr(0, token.begin).ends_with(" hold ") ||
                                              rule.substr(0, token.begin).ends_with(" is "));
    if (token.kind != Token::Kind::name || is_article) continue;
    text += rule.substr(done, token.begin - done) + change(token);
    done = token.end;
  }
  return text + rule.substr(done);
}

// The subscripts of the single values that "x_i" may stand for.
Words family_of(const Token& token, const Grammar& grammar) {
  Words subscripts;
  const bool is_general =
      !grammar.find(token.spelt(), false) &&
      whole_match(token.subscript,
                  grammar.find(token.text, true) ? "[ijk]" : "[A-Za-z](,?[a-z])?|");
  for (const grammar::Variable& variable : grammar.variables) {
    if (is_general && variable.name.starts_with(token.text + "_"))
      subscripts.push_back(grammar::tokens_in(variable.name).front().subscript);
  }
  return subscripts;
}

std::string tidied(const std::string& rule) {
  if (is_in_words(rule)) return std::string(trimmed(rule));
  const std::string plain = rewritten(rule, {{R"(\((\|?\w+\|?)\) mod)", "$1 mod"},
                                             {R"(mod \((\w+)\))", "mod $1"},
                                             // A constant may be given a name on the way.
                                             {R"((?<=[<=] )[A-Z] = (?=[\d*^+ ]+$))", ""}});
  return grammar::spaced(grammar::tokens_in(plain));
}

// For a rule that does not fit the layout or the samples. Empty if there is none.
std::string second_reading_of(const std::string& rule) {
  if (rule.ends_with("_{i,j} are distinct")) return rule + " in each row";
  // It may speak of the letters of a word.
  if (const Match each =
          whole_match(rule, R"((\w+?)(?:_\{i,j\}|_i)? is one of ((?:`[^`]`(?:, )?|\d(?:, |$))+))"))
    return each[1] + " consists of [" +
           grammar::short_alphabet(rewritten(each[2], R"((?:`([^`])`|(\d))(?:, )?)", "$1$2")) + "]";
  const Match letter = whole_match(rule, R"((\w+?)_\{i,?j\}( (?:consists of|has) .*))");
  return letter ? letter[1] + letter[2] : "";
}

}  // namespace

Rulebook::Rulebook(grammar::ShortForm& form, const Words& examples, bool is_directed)
    : form_(form), examples_(examples), is_directed_(is_directed), grammar_(form.grammar()) {}

std::string Rulebook::own_name(const Token& token, const std::string& rule) const {
  if (grammar_.find(token.spelt(), false)) return token.spelt();
  if (const auto list = grammar_.find(token.text, true))
    return token.subscript.empty() ? grammar_.variables[*list].spelt() : token.spelt();
  const auto single = grammar_.find(token.text, false);
  // S_i may be a letter of S, and x_i the x of the i-th query.
  const bool is_of_each =
      single && whole_match(token.subscript, "[ijk]") &&
      (grammar_.variables[*single].scope > 0 || mentions(rule, {" consists of "}));
  return is_of_each ? token.text : token.spelt();
}

Words Rulebook::spelt_out(const std::string& rule) const {
  const auto own = [&](const Token& token) { return own_name(token, rule); };
  Words subscripts;
  bool has_list = false;
  for (const Token& token : grammar::tokens_in(rule.substr(0, rule.find(" consists of ")))) {
    if (token.kind != Token::Kind::name || family_of(token, grammar_).empty()) continue;
    for (const std::string& one : family_of(token, grammar_)) add_once(subscripts, one);
    has_list = has_list || grammar_.find(token.text, true);
  }
  Words rules;
  if (subscripts.empty() || has_list) rules.push_back(with_names_changed(rule, own));
  if (!subscripts.empty() && !has_list && rule.ends_with(" are distinct") &&
      !mentions(rule, {","})) {
    const std::string name = grammar::tokens_in(rule).front().text;
    const std::string all = sum_of(
        subscripts, [&](const std::string& one) { return ", " + grammar::indexed(name, one); });
    return {all.substr(2) + " are distinct"};
  }
  for (const std::string& subscript : subscripts) {
    bool is_whole = true;
    const std::string one = with_names_changed(rule, [&](const Token& token) {
      const Words family = family_of(token, grammar_);
      is_whole = is_whole && (contains(family, subscript) ||
                              (family.empty() && token.subscript != "i" && !token.is("i")));
      return contains(family, subscript) ? grammar::indexed(token.text, subscript) : own(token);
    });
    if (is_whole || !has_list) rules.push_back(one);
  }
  return rules;
}

bool Rulebook::take(const std::string& given, Words& into) {
  std::string rule = tidied(given);
  if (is_directed_ && rule.starts_with('{')) rule = rewritten(rule, R"(^\{(.*)\} are)", "($1) are");
  if (is_directed_) rule = replaced(rule, " hold a path ", " hold a directed path ");
  if (contains(form_.rules, rule) || contains(into, rule)) return true;
  Grammar trial = grammar_;
  bool is_read = true;
  try {
    trial.add_rule(rule);
  } catch (const grammar::SyntaxError&) {
    is_read = false;
  }
  if (!is_read || !grammar::allows_all(trial, examples_)) {
    const std::string other = second_reading_of(rule);
    return !other.empty() && take(other, into);
  }
  const bool is_news = !rule.ends_with(" is a string") ||
                       std::ranges::any_of(indices_of(trial.variables), [&](std::size_t id) {
                         return trial.variables[id].type != grammar_.variables[id].type;
                       });
  grammar_ = std::move(trial);
  if (is_news) into.push_back(rule);
  return true;
}

// "1 <= W, L <= 9" still bounds W, if L is no part of the input.
std::string Rulebook::without_strangers(const std::string& rule) const {
  const std::string rest = rewritten(
      tidied(rule), R"(, ([A-Za-z]+)(?=,| <)|(?<=[<=] )([A-Za-z]+)(?=, ))",
      [&](const Match& name) { return grammar_.find(name[1] + name[2], false) ? name[0] : ""; });
  return replaced(rest, " , ", " ");
}

bool Rulebook::take_all(const Words& rules, Words& into) {
  bool are_taken = true;
  for (const std::string& rule : rules) {
    const Words named = with_lists_named(rule, grammar_);
    are_taken = are_taken && !named.empty();
    for (const std::string& one : named) {
      for (const std::string& spelt : spelt_out(one)) {
        if (take(spelt, into)) continue;
        are_taken = false;
        take(without_strangers(spelt), into);
      }
    }
  }
  return are_taken;
}

void Rulebook::add(const std::vector<Sentence>& sentences) {
  // A phrase needs to know which values are words, and the samples tell.
  Grammar typed = grammar_;
  const std::vector<Words> tokens = grammar::tokens_by_variable(typed, examples_);
  for (std::size_t id = 0; id < tokens.size(); ++id) {
    if (!tokens[id].empty() && std::ranges::any_of(tokens[id], [](const std::string& one) {
          return one.find_first_not_of("-.0123456789") != std::string::npos || one == ".";
        }))
      typed.variables[id].type = grammar::Variable::Type::word;
  }
  std::vector<Meaning> meanings =
      mapped(sentences, [&](const Sentence& one) { return meaning_of(one, sentences, typed); });
  for (const int turn : {0, 1, 2, 3}) {
    for (Meaning& meaning : meanings) {
      Words rules = meaning.rules;
      std::erase_if(rules, [&](const std::string& rule) { return turn_of(rule) != turn; });
      meaning.is_whole = take_all(rules, form_.rules) && meaning.is_whole;
    }
    for (const std::string& rule : turn == 1 ? grammar::guess_types(grammar_, examples_) : Words{})
      take(rule, form_.assumed);
  }
  for (std::size_t i = 0; i < meanings.size(); ++i) {
    for (const std::string& guess : meanings[i].guesses) assume(guess);
    if (!meanings[i].is_whole || !meanings[i].guesses.empty())
      add_once(form_.unread, sentences[i].original);
  }
  std::erase_if(form_.rules, [&](const std::string& rule) {
    const Match name = whole_match(rule, "(.*) is a string");
    return name && std::ranges::any_of(form_.rules, [&](const std::string& other) {
             return other.starts_with(name[1] + " consists of ");
           });
  });
}

// A guessed comparison is worth having only in place of a missing bound.
void Rulebook::assume(const std::string& rule) {
  const auto open_ends = [&] {
    return sum_of(grammar::ranges_of(grammar_), [](grammar::Interval range) {
      return (std::isinf(range.low) ? 1 : 0) + (std::isinf(range.high) ? 1 : 0);
    });
  };
  const auto before = std::tuple(grammar_, form_.assumed);
  const int open = open_ends();
  take_all({rule}, form_.assumed);
  if (!is_in_words(rule) && open_ends() == open) std::tie(grammar_, form_.assumed) = before;
}

void Rulebook::add_if_it_fits(const std::string& rule) { take_all({rule}, form_.rules); }

void Rulebook::complete() {
  // Edges that form a tree in every sample hardly do so by chance.
  if (!examples_.empty() &&
      std::ranges::none_of(grammar_.structures, &grammar::Structure::is_graph)) {
    for (const std::string& rule :
         with_lists_named("({from}, {to}) form a tree on {vertices}", grammar_))
      take(rule, form_.assumed);
  }
  // A list that runs to the end of the input may have any length that the statement does not
  // forbid.
  for (const std::string& count :
       form_.is_layout_assumed ? Words{} : grammar::open_counts(grammar_))
    take("1 <= " + count, form_.rules);
  // A word hardly has the length of a count by chance.
  for (const grammar::Variable& word : std::vector(grammar_.variables)) {
    for (const grammar::Variable& count : std::vector(grammar_.variables)) {
      if (word.is_word() && !count.is_word() && count.loops.empty() && !examples_.empty())
        assume(grammar::measure_of(word) + " = " + count.name);
    }
  }
  append(form_.assumed, grammar::missing_rules(form_, examples_));
}

}  // namespace crosscheck::statement
