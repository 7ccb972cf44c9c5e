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

void shrink_validly(Jury& jury, Knowledge knowledge, const Case& start,
                    const std::function<bool(Case)>& fails, const IsOver& is_over) {
  const auto still_fails = [&](const std::string& text) {
    Case test{.input = text, .recipe = improvised_recipe, .group = start.group};
    return holds([&] { return !jury.validators().admit(test, false) && fails(test); });
  };
  knowledge.has_validator = true;
  if (Tracer* tracer = jury.tracer()) {
    knowledge.make = [=](std::int64_t size, Choices& choices) {
      std::optional<Reading> made = tracer->composer().compose(size, choices);
      return made ? std::optional(std::move(made->text)) : std::nullopt;
    };
    knowledge.cut = [=](Least& least) { cut_by_replay(least, tracer->as_function()); };
    knowledge.lower = [=](Least& least) { lower_by_replay(least, tracer->as_function()); };
  }
  Least least(start.input, still_fails, is_over);
  shrink_text(least, knowledge);
}

}  // namespace

std::string shrink_by_text(Jury& jury, const std::vector<std::string>& samples, const Case& start,
                           const Fails& fails, const IsOver& is_over) {
  const auto plainly = [&](Case test) { return fails(std::move(test), {}); };
  if (jury.rigour(start) != Rigour::lax) {
    shrink_validly(jury, {samples}, start, plainly, is_over);
    return "";
  }
  if (jury.reference() == nullptr || jury.kit().interactor)
    return "no validator or generator says which smaller inputs are valid";
  const Appetite appetite(jury.reference()->helper(), start.input);
  const auto still_fails = [&](const std::string& text) {
    Case test{
        .input = text, .is_validated = false, .recipe = inferred_recipe, .group = start.group};
    return holds([&] {
      return !jury.validators().admit(test, false) &&
             fails(test, [&] { return appetite.is_met_by(text); });
    });
  };
  Least least(start.input, still_fails, is_over);
  shrink_text(least, {samples, false, std::bind_front(&Appetite::is_met_by, &appetite)});
  return "";
}

}  // namespace crosscheck
