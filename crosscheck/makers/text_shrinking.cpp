#include "crosscheck/makers/text_shrinking.hpp"

#include "crosscheck/helpers/reads_whole_input.hpp"
#include "crosscheck/makers/validator_inputs.hpp"
#include "crosscheck/shrink/editable_text.hpp"
#include "crosscheck/shrink/shrink.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// A helper that fails on an input that we made up is not broken. That input is just no use.
bool holds(const std::function<bool()>& check) try { return check(); } catch (const HelperError&) {
  return false;
}

std::string without_passing_cases(const BuiltProblem& problem, const std::string& input,
                                  const TextFails& fails, const IsOver& is_over) {
  if (problem.reference() == nullptr || problem.spec().interactor || input.size() < readable_bytes)
    return input;
  // Half a case may make the reference hang, so it gets little more than the whole input takes it.
  std::optional<double> seconds;
  const auto ask = [&](const std::string& text) -> std::optional<Reply> {
    if (is_over()) return std::nullopt;
    const Stopwatch running;
    auto answer = problem.reference()->asking(seconds.value_or(2))(text);
    seconds = seconds.value_or(0.1 + 3 * running.seconds());
    return answer;
  };
  return cut_to_failing_cases(input, ask, fails);
}

void shrink_validly(BuiltProblem& problem, const std::vector<std::string>& samples,
                    const Case& start, const Fails& fails, const IsOver& is_over,
                    const FormatHelp& help) {
  const auto still_fails = [&](const std::string& text) {
    Case test{.input = text,
              .recipe = help.allows ? start.recipe : validated_recipe,
              .group = start.group};
    if (help.allows && !help.allows(text)) return false;
    return holds([&] {
      if (problem.validators().admit(test, false)) return false;
      test.is_validated = test.is_validated && !help.allows;
      return fails(test, {});
    });
  };
  Smallest smallest(without_passing_cases(problem, start.input, still_fails, is_over), is_over);
  Tracer* tracer = problem.tracer();
  // A wrong guess costs only a run of the validator, so several layouts are tried, each inferred
  // anew as the text changes.
  std::list<EditableText> forms;
  for (std::size_t rank = 0; rank < 4; ++rank) {
    forms.emplace_back(
        smallest,
        [&, rank](const std::string& text) { return InferredParser::of(text, samples, rank); },
        still_fails, Reach::beyond);
    if (rank == 0 && tracer != nullptr)
      forms.emplace_back(
          smallest, [=](const std::string&) { return tracer->parser(); }, still_fails);
  }
  ShrinkPlan plan;
  for (EditableText& form : forms) plan.forms.push_back(&form);
  if (tracer != nullptr || help.sample) {
    plan.offer_new = [&](std::int64_t size, Choices& choices) {
      const std::optional<std::string> text =
          tracer != nullptr ? tracer->sampler().sample(size, choices) : help.sample(size, choices);
      if (text && text->size() < smallest.size())
        smallest.offer(*text, [&] { return still_fails(*text); });
    };
  }
  forms.front().offer_small_parts();
  shrink(smallest, plan);
}

}  // namespace

std::string shrink_by_text(BuiltProblem& problem, const std::vector<std::string>& samples,
                           const Case& start, const Fails& fails, const IsOver& is_over,
                           const FormatHelp& help) {
  if (help.allows || problem.strictness(start) != ValidatorStrictness::lax) {
    shrink_validly(problem, samples, start, fails, is_over, help);
    return "";
  }
  std::optional<ReadsWholeInput> whole_input;
  if (problem.reference() != nullptr && !problem.spec().interactor)
    whole_input.emplace(problem.reference()->helper(), start.input);
  else if (problem.spec().generators.empty() || !problem.spec().folder.empty())
    return "no validator or generator says which smaller inputs are valid";
  const auto is_well_read = [&](const std::string& text) {
    return !whole_input || whole_input->is_met_by(text);
  };
  const auto fails_if = [&](const TextFails& is_valid, const std::string& text) {
    Case test{
        .input = text, .is_validated = false, .recipe = inferred_recipe, .group = start.group};
    return holds([&] {
      return !problem.validators().admit(test, false) &&
             fails(test, [&] { return !is_valid || is_valid(text); });
    });
  };
  // The other cases still show what the format allows.
  const std::string few =
      without_passing_cases(problem, start.input, std::bind_front(fails_if, TextFails{}), is_over);
  shrunk_by_examples(few, few == start.input ? samples : joined(samples, {start.input}),
                     is_well_read, std::bind_front(fails_if, is_well_read), is_over);
  return "";
}

}  // namespace crosscheck
