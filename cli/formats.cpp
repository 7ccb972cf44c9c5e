// `format`, and `gen` with no PROBLEM.
#include <fmt/format.h>

#include "cli/folders.hpp"
#include "crosscheck/makers/new_inputs.hpp"
#include "crosscheck/stress/stress.hpp"
#include "crosscheck/system/json.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

ProblemSpec spec_of_sources(const Options& options, const char* command) {
  if (options.statement.empty() && options.validator.empty() && options.inputs.empty())
    throw UsageError("{} needs {}--statement, --validator or --input", command,
                     command == std::string("gen") ? "a PROBLEM, or " : "");
  ProblemSpec spec;
  add_own_judges(spec, options);
  if (!spec.validators.empty() && !is_script(spec.validators.front().code)) warn_without_sandbox();
  return spec;
}

Words examples_of(BuiltProblem& problem) {
  Words examples = mapped(problem.spec().tests, &StoredTest::input_text);
  for (const std::string& file : problem.spec().inputs) {
    Case test{read_given_input(file)};
    if (const auto objection = problem.validators().admit(test))
      throw InputError("{} rejects {}: {}", problem.spec().validator_title(), on_one_line(file),
                       objection->message);
    examples.push_back(test.input);
  }
  return examples;
}

[[noreturn]] void reject_for_no_format(const ProblemSpec& spec) {
  if (spec.statement || spec.inputs.empty()) throw UsageError(no_format_message(spec));
  throw UsageError(
      "no one layout fits all of these inputs. Write the format down as docs/statements.md shows, "
      "and give it with --statement");
}

// With the guesses that `gen` and `stress` mostly keep to.
grammar::ShortForm with_guesses(const LearntFormat& learnt) {
  grammar::ShortForm form = learnt.form;
  if (form.is_layout_assumed || learnt.is_settled)
    form.assumed = learnt.guessed.assumed(grammar::Distance::wider);
  if (!form.vouches()) append(form.assumed, grammar::missing_rules(form, learnt.examples));
  return form;
}

}  // namespace

void warn_of_guesses() {
  remark(
      "warning: some of the format is guessed, so an input may be illegal. `format` prints the "
      "guesses.");
}

int format_command(const Options& options) {
  BuiltProblem problem(spec_of_sources(options, "format"), settings_of(options), 10);
  const ProblemSpec& spec = problem.spec();
  const Words examples = examples_of(problem);
  Statement statement = spec.statement.value_or(Statement{});
  if (statement.form.layout.empty() || !spec.validators.empty()) {
    const std::optional<LearntFormat> learnt = learn_format(problem, examples);
    if (!learnt) reject_for_no_format(spec);
    statement.form = with_guesses(*learnt);
  }
  const std::string text = text_of(statement);
  emit(options.json ? json_text({{"format", format_version},
                                 {"text", text},
                                 {"unread", statement.form.unread},
                                 {"assumed", statement.form.assumed},
                                 {"vouches", statement.form.vouches()}})
                    : printable(text));
  return exit_clean;
}

int gen_from_sources(const Options& options) {
  if (!options.worst.empty()) throw UsageError("--worst is for a built-in problem");
  BuiltProblem problem(spec_of_sources(options, "gen"), settings_of(options), 10);
  NewInputs inputs(problem, {}, examples_of(problem));
  const auto make = [&](int index) {
    Random random(options.seed, "gen", index);
    const std::optional<Case> test = inputs.at(index, options.count, random);
    if (test) return test->input;
    if (!inputs.has_format()) reject_for_no_format(problem.spec());
    throw UsageError("no input was found that keeps all the rules. `format` prints them");
  };
  if (options.count == 0) emit(make(0));
  if (options.count > 0)
    write_pairs(options.dir, "input", options,
                [&](int index) { return std::pair(make(index), std::nullopt); });
  if (!inputs.is_vouched_for()) warn_of_guesses();
  return exit_clean;
}

}  // namespace crosscheck
