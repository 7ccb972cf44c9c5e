#include "crosscheck/grammar/guessed_format.hpp"
#include "crosscheck/grammar/narrowing.hpp"
#include "crosscheck/grammar/reading.hpp"
#include "crosscheck/grammar/sampler.hpp"
#include "crosscheck/suite/probes.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck::suite {
namespace {

using Accepts = std::function<bool(const std::string& input)>;

// A line of text may have any spaces, and a string of digits any zeros. So only a first line of
// short numbers is spoilt.
std::vector<ValidatorFault> untidy_copies(const Case& test) {
  const std::string& input = test.input;
  const std::size_t end = input.find('\n');
  const std::string line = input.substr(0, end);
  const std::vector<std::string_view> words = tokens_of(line);
  const auto is_number = [](std::string_view word) { return whole_in(word).has_value(); };
  if (end == std::string::npos || words.empty() || !std::ranges::all_of(words, is_number))
    return {};
  const std::string rest = input.substr(end);
  std::vector<ValidatorFault> copies{
      {line + " " + rest, "a space at the end of a line"},
      {" " + input, "a space at the start of a line"},
      {input + "\n", "an empty line at the end"},
      {input.substr(0, input.size() - 1), "no line break at the end"}};
  if (words.size() > 1)
    copies.push_back({replaced(line, " ", "  ") + rest, "two spaces between numbers"});
  if (!line.starts_with('-') && words.front().size() < 4 && (words.size() > 1 || rest.size() > 1))
    copies.push_back({"0" + input, "a leading zero"});
  return copies;
}

// Rules that each take a value just past an end that this rule gives it.
Words ways_past(const grammar::Grammar& alone, const grammar::Grammar& others) {
  const std::vector<grammar::Interval> ranges = grammar::ranges_of(alone);
  const std::vector<grammar::Interval> left = grammar::ranges_of(others);
  Words ways;
  for (std::size_t id = 0; id < ranges.size(); ++id) {
    const grammar::Variable& variable = alone.variables[id];
    const std::string name = grammar::measure_of(variable);
    for (const grammar::Real value : {ranges[id].high + 1, ranges[id].low - 1}) {
      const bool is_size = variable.is_word() || alone.is_count(id);
      if (std::abs(value) < (is_size ? 2e6 : 9e18) && left[id].has(value) &&
          (!is_size || value >= 0))
        ways.push_back(name + " = " + grammar::number_text(value));
    }
  }
  return ways;
}

// The shortest inputs come first.
std::vector<ValidatorFault> breaches_of(const std::string& rule, const grammar::ShortForm& form,
                                        const grammar::GuessedFormat& format,
                                        const Accepts& accepts) {
  grammar::ShortForm without = form;
  std::erase(without.rules, rule);
  const auto grammar_of = [&](const grammar::ShortForm& own, const Words& more) {
    grammar::Grammar grammar = own.grammar(more);
    grammar.settle_types();
    return grammar;
  };
  grammar::ShortForm only = form;
  only.rules = {rule};
  const grammar::Grammar alone = only.grammar();
  const grammar::Grammar whole = grammar_of(form, {});
  const Words guesses = format.assumed(grammar::Distance::near);
  Words ways = ways_past(alone, without.grammar());
  if (ways.empty()) ways = {""};
  std::vector<ValidatorFault> found;
  Random random(0);
  for (const std::string& way : ways) {
    const grammar::Grammar others =
        grammar_of(without, way.empty() ? guesses : joined(guesses, {way}));
    for (int tries = 0, asked = 0; tries < (way.empty() ? 30 : 3) && asked < 3; ++tries) {
      const std::optional<std::string> text = grammar::sample(others, 1 + tries / 4, random);
      if (!text || grammar::allows(whole, *text)) continue;
      ++asked;
      if (!accepts(*text)) continue;
      found.push_back(
          {excerpt(*text, 200),
           fmt::format("The validator accepts an input{} that breaks the statement's rule {}.",
                       way.empty() ? "" : " with " + way, rule),
           true});
      break;
    }
  }
  return found;
}

std::optional<grammar::ShortForm> stated_form(BuiltProblem& problem, const Words& examples) try {
  const ProblemSpec& spec = problem.spec();
  if (!spec.statement && spec.own_statement.empty()) return std::nullopt;
  grammar::ShortForm form = spec.statement
                                ? spec.statement->form
                                : read_statement(read_file(spec.own_statement), examples).form;
  // A form that misreads a test may have misread the statement.
  if (form.layout.empty() || form.is_layout_assumed ||
      !grammar::allows_all(form.grammar(), examples))
    return std::nullopt;
  return form;
} catch (const UsageError&) {
  return std::nullopt;
}

}  // namespace

std::vector<ValidatorFault> probe_validator(BuiltProblem& problem, const std::vector<Case>& cases) {
  Validators& validators = problem.validators();
  if (problem.spec().validators.empty() || !validators.are_complete() || cases.empty()) return {};
  const Accepts accepts = [&](const std::string& input) {
    Case test{.input = input, .group = cases.front().group};
    return !validators.admit(test, false);
  };
  std::vector<ValidatorFault> faults;
  for (const Case& test : cases) {
    for (const auto& [input, words, is_hole] : untidy_copies(test)) {
      const std::string message = "The validator accepts " + words + ".";
      if (!contains(faults, message, &ValidatorFault::message) && accepts(input))
        faults.push_back({excerpt(input, 200), message});
    }
    if (!untidy_copies(test).empty()) break;
  }
  const Words examples = mapped(cases, &Case::input);
  const std::optional<grammar::ShortForm> form = stated_form(problem, examples);
  if (!form) {
    problem.notes().add(note::validator_not_held_to_statement);
    return faults;
  }
  const grammar::GuessedFormat format(*form, examples);
  for (const std::string& rule : form->rules) {
    try {
      append(faults, breaches_of(rule, *form, format, accepts));
    } catch (const grammar::SyntaxError&) {
      // The other rules need this one, as they do a type.
      continue;
    }
  }
  return faults;
}

}  // namespace crosscheck::suite
