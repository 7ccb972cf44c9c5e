#include "crosscheck/makers/learnt_format.hpp"

#include "crosscheck/format/edits.hpp"
#include "crosscheck/format/inferred/inferred_parser.hpp"
#include "crosscheck/grammar/example_layouts.hpp"
#include "crosscheck/grammar/reading.hpp"
#include "crosscheck/grammar/sampler.hpp"
#include "crosscheck/helpers/reads_whole_input.hpp"
#include "crosscheck/makers/validator_questions.hpp"

namespace crosscheck {
namespace {

using grammar::ShortForm;

constexpr std::size_t most_example_bytes = 1 << 16;

// Each guess is tested on every example, so a long one is cut down, or left out if others are
// short.
Words short_ones(const Words& examples, const Approves& approves) {
  Words kept = examples;
  std::erase_if(kept, [](const std::string& one) {
    return one.size() > most_example_bytes || trimmed(one).empty();
  });
  Random random(0);
  for (std::size_t i = 0; i < examples.size() && kept.empty(); ++i) {
    const auto parser = InferredParser::of(examples[i], {});
    const std::string part =
        parser ? text_of(cut_down(*parser, parser->parse(examples[i]).value(), 100, random).cells)
               : "";
    if (!part.empty() && part.size() <= most_example_bytes && approves(part)) kept.push_back(part);
  }
  return sorted_by(kept, &std::string::size);
}

// From a validator that can make inputs itself.
Words made_by_validators(BuiltProblem& problem, const Approves& approves) {
  Words made;
  Random random(0);
  for (int i = 0; i < 12; ++i) {
    std::optional<std::string> text = problem.validators().generated(i);
    if (!text && problem.tracer() != nullptr)
      text = problem.tracer()->sampler().sample(3 + 2 * i, random);
    if (text && approves(*text)) made.push_back(*text);
  }
  return made;
}

// The likeliest first.
std::vector<ShortForm> forms_of(BuiltProblem& problem, const Words& examples) {
  const ProblemSpec& spec = problem.spec();
  std::vector<ShortForm> forms = problem.validators().short_forms();
  if (spec.statement) forms.insert(forms.begin(), spec.statement->form);
  try {
    if (!spec.statement && !spec.own_statement.empty())
      forms.push_back(read_statement(read_file(spec.own_statement), examples).form);
  } catch (const UsageError& error) {
    problem.notes().add(note::statement_not_read,
                        {on_one_line(spec.own_statement.string()), error.what()});
  }
  std::erase_if(forms, [&](const ShortForm& form) {
    return form.layout.empty() || !allows_all(form.grammar(), examples);
  });
  // A statement that the user gave has had its layout checked.
  if (!forms.empty() && spec.statement && !forms.front().is_layout_assumed) return {forms.front()};
  constexpr std::size_t most_inferred = 4;
  const std::vector<Words> layouts = grammar::layouts_from(examples);
  for (std::size_t i = 0; i < std::min(layouts.size(), most_inferred); ++i)
    forms.push_back({.layout = layouts[i], .is_layout_assumed = true});
  return forms;
}

// A wrong layout shows once its counts differ from the examples'.
int approvals_of(const grammar::GuessedFormat& format, const Approves& approves, int tries) {
  Random random(0);
  int count = 0;
  for (int i = 0; i < tries; ++i) {
    const auto text = grammar::sample(format.at(grammar::Distance::wider), 2 + i, random);
    count += text && approves(*text) ? 1 : 0;
  }
  return count;
}

}  // namespace

bool has_format_to_learn(const ProblemSpec& spec) {
  return spec.statement || !spec.tests.empty() || !spec.inputs.empty() ||
         std::ranges::any_of(spec.validators, [](const HelperSpec& one) {
           return is_script(one.code) || can_generate(one.code);
         });
}

std::optional<LearntFormat> learn_format(BuiltProblem& problem, Words examples, Guesses guesses) {
  const ProblemSpec& spec = problem.spec();
  const Approves is_valid = [&](const std::string& text) {
    Case test{.input = text, .group = spec.loosest_group()};
    return !problem.validators().admit(test, false);
  };
  if (examples.empty() && !spec.statement) examples = made_by_validators(problem, is_valid);
  examples = short_ones(examples, is_valid);
  const bool can_ask = !spec.validators.empty() && problem.validators().exist() &&
                       (examples.empty() || problem.strictness({.input = examples.front(),
                                                                .group = spec.loosest_group()}) !=
                                                ValidatorStrictness::lax);
  const std::vector<ShortForm> forms = forms_of(problem, examples);
  std::optional<ReadsWholeInput> reads_whole;
  if (forms.size() > 1 && !can_ask && !examples.empty() && problem.reference() != nullptr &&
      !spec.interactor)
    reads_whole.emplace(problem.reference()->helper(), examples.front());
  const Approves approves = [&](const std::string& text) {
    return is_valid(text) && (!reads_whole || reads_whole->is_read_as_far(text));
  };

  constexpr int tries = 8;
  std::optional<LearntFormat> best;
  int most = -2;
  for (const ShortForm& form : forms) {
    grammar::GuessedFormat guessed(form, examples);
    const int count = forms.size() == 1 ? tries : approvals_of(guessed, approves, tries);
    if (count <= most + 1) continue;
    most = count;
    best.emplace(LearntFormat{form, examples, std::move(guessed)});
    if (most >= tries - 1) break;
  }
  if (best && can_ask && !best->form.vouches() && guesses == Guesses::settled)
    best->guessed = settled_by(is_valid, best->form, examples,
                               Budget(std::min(problem.run_seconds() / 3, 20.0)));
  if (best) best->is_settled = can_ask;
  return best;
}

}  // namespace crosscheck
