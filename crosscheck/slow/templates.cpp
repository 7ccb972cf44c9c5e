#include "crosscheck/slow/templates.hpp"

#include "crosscheck/format/inferred/inferred_parser.hpp"
#include "crosscheck/makers/validator_inputs.hpp"
#include "crosscheck/patterns/templates.hpp"

namespace crosscheck {
namespace {

// `is_sure` says whether the validators' approval is enough.
std::optional<Case> admitted(BuiltProblem& problem, std::string text, bool is_sure) {
  Case test{.input = std::move(text),
            .needs_fresh_process = true,
            .group = problem.spec().loosest_group()};
  if (!problem.spec().validators.empty() && problem.validators().admit(test, false))
    return std::nullopt;
  test.is_validated = is_sure;
  test.recipe = is_sure ? validated_recipe : guessed_recipe;
  return test;
}

}  // namespace

Templates validator_templates(BuiltProblem& problem) {
  if (!problem.validators().exist() || problem.tracer() == nullptr) return {};
  Templates all = problem.tracer()->templates();
  for (patterns::InputTemplate& one : all) {
    one.vouch = [&problem](std::string text) {
      return admitted(problem, std::move(text), problem.validators().are_complete());
    };
  }
  return all;
}

// A validator may reject much of what the boldest guesses allow.
Templates format_templates(BuiltProblem& problem, const FormatInputs& inputs) {
  using enum grammar::Distance;
  if (inputs.learnt() == nullptr) return {};
  const grammar::GuessedFormat& format = inputs.learnt()->guessed;
  const bool is_sure = inputs.is_vouched_for();
  Templates all{patterns::template_of(format.at(widest))};
  if (format.weighty(wider) != format.weighty(widest))
    all.insert(is_sure ? all.end() : all.begin(), patterns::template_of(format.at(wider)));
  for (patterns::InputTemplate& one : all)
    one.vouch = [&problem, is_sure](std::string text) {
      return admitted(problem, std::move(text), is_sure);
    };
  return all;
}

Templates stated_templates(BuiltProblem& problem, const Words& samples) {
  const std::optional<LearntFormat> learnt = learn_format(problem, samples, Guesses::left_open);
  if (!learnt || !learnt->is_settled || learnt->form.is_layout_assumed || learnt->form.vouches())
    return {};
  patterns::InputTemplate form =
      patterns::template_of(learnt->guessed.at(grammar::Distance::widest));
  form.vouch = [&problem](std::string text) {
    return admitted(problem, std::move(text), problem.validators().are_complete());
  };
  return {form};
}

Templates example_templates(BuiltProblem& problem, GeneratorInputs& generators,
                            const std::string& example, const Words& others) {
  const auto parser = InferredParser::of(example, others);
  std::optional<patterns::InputTemplate> form =
      parser ? patterns::template_of(example, parser) : std::nullopt;
  if (!form) return {};
  const bool has_validator =
      problem.strictness({.input = others.empty() ? example : others.front(),
                          .group = problem.spec().loosest_group()}) != ValidatorStrictness::lax;
  const bool has_generator = !problem.generators().empty();
  form->vouch = [=, &problem, &generators](std::string text) -> std::optional<Case> {
    if (has_validator) {
      Case test{.input = text, .group = problem.spec().loosest_group()};
      if (problem.spec().validators.empty() && problem.validators().admit(test))
        return std::nullopt;
    } else if (!parser->allows(text) || (has_generator && !generators.doubt(text, 0.3).empty())) {
      return std::nullopt;
    }
    std::optional<Case> test = admitted(problem, std::move(text), has_validator || has_generator);
    if (test && !has_validator && has_generator) test->recipe = patterned_recipe;
    return test;
  };
  return {*std::move(form)};
}

std::optional<Case> large_input(GeneratorInputs& generators, std::size_t generator,
                                Choices& choices) {
  std::optional<Case> largest;
  for (const Stage stage : {Stage::largest, Stage::largest, Stage::own}) {
    std::optional<Case> test = generators.make({stage, 0, 1000, generator}, choices);
    if (test && (!largest || test->input.size() > largest->input.size()) &&
        generators.doubt(*test, 0.3).empty())
      largest = std::move(test);
  }
  return largest;
}

}  // namespace crosscheck
