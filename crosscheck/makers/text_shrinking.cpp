#include "crosscheck/makers/text_shrinking.hpp"

#include "crosscheck/helpers/reads_whole_input.hpp"
#include "crosscheck/makers/validator_inputs.hpp"
#include "crosscheck/shrink/text.hpp"
#include "crosscheck/traced/replays.hpp"

namespace crosscheck {
namespace {

// A helper that fails on an input that we made up is not broken. That input is just no use.
bool holds(const std::function<bool()>& check) try { return check(); } catch (const HelperError&) {
  return false;
}

void shrink_validly(BuiltProblem& problem, Knowledge knowledge, const Case& start,
                    const std::function<bool(Case)>& fails, const IsOver& is_over) {
  const auto still_fails = [&](const std::string& text) {
    Case test{.input = text, .recipe = validated_recipe, .group = start.group};
    return holds([&] { return !problem.validators().admit(test, false) && fails(test); });
  };
  knowledge.has_validator = true;
  if (Tracer* tracer = problem.tracer()) {
    knowledge.make = [=](std::int64_t size, Choices& choices) {
      std::optional<TraceResult> made = tracer->sampler().compose(size, choices);
      return made ? std::optional(std::move(made->text)) : std::nullopt;
    };
    knowledge.cut = [=](Smallest& least) { cut_by_replay(least, tracer->as_function()); };
    knowledge.lower = [=](Smallest& least) { lower_by_replay(least, tracer->as_function()); };
  }
  Smallest least(start.input, still_fails, is_over);
  shrink_text(least, knowledge);
}

}  // namespace

std::string shrink_by_text(BuiltProblem& problem, const std::vector<std::string>& samples,
                           const Case& start, const Fails& fails, const IsOver& is_over) {
  const auto plainly = [&](Case test) { return fails(std::move(test), {}); };
  if (problem.strictness(start) != ValidatorStrictness::lax) {
    shrink_validly(problem, {samples}, start, plainly, is_over);
    return "";
  }
  if (problem.reference() == nullptr || problem.spec().interactor)
    return "no validator or generator says which smaller inputs are valid";
  const ReadsWholeInput whole_input(problem.reference()->helper(), start.input);
  const auto still_fails = [&](const std::string& text) {
    Case test{
        .input = text, .is_validated = false, .recipe = inferred_recipe, .group = start.group};
    return holds([&] {
      return !problem.validators().admit(test, false) &&
             fails(test, [&] { return whole_input.is_met_by(text); });
    });
  };
  Smallest least(start.input, still_fails, is_over);
  shrink_text(least, {samples, false, std::bind_front(&ReadsWholeInput::is_met_by, &whole_input)});
  return "";
}

}  // namespace crosscheck
