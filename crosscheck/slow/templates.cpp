#include "crosscheck/slow/templates.hpp"

#include <unordered_set>

#include "crosscheck/format/inferred/inferred_parser.hpp"
#include "crosscheck/makers/validator_inputs.hpp"
#include "crosscheck/patterns/templates.hpp"
#include "crosscheck/text/tokens.hpp"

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

// Mostly the length of its different words. A steered input with few values hides their range.
std::size_t worth_as_example(const std::string& text) {
  const std::vector<std::string_view> words = tokens_of(text);
  const std::unordered_set<std::string_view> different(words.begin(), words.end());
  return text.size() / 4 + sum_of(different, &std::string_view::size);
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
                            const std::string& example, Words others) {
  // Rules that a steered example keeps by chance must not bind the patterns. Long samples are slow
  // to learn from, so only one is taken.
  if (problem.spec().folder.empty()) append(others, generators.own_inputs());
  bool has_long = false;
  std::erase_if(others, [&](const std::string& one) {
    return one.size() > 1 << 16 && (one == example || std::exchange(has_long, true));
  });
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
  constexpr int least_tries = 4;
  constexpr int most_tries = 16;
  std::optional<Case> largest;
  std::size_t best = 0;
  const Stopwatch elapsed;
  for (int tries = 0; tries < (elapsed.seconds() < 0.5 ? most_tries : least_tries); ++tries) {
    const Stage stage = tries % 2 == 1 ? Stage::own : Stage::largest;
    std::optional<Case> test = generators.make({stage, 0, 1000 + tries, generator}, choices);
    const std::size_t worth = test ? worth_as_example(test->input) : 0;
    if (worth <= best || !generators.doubt(*test, 0.3).empty()) continue;
    best = worth;
    largest = std::move(test);
  }
  return largest;
}

}  // namespace crosscheck
