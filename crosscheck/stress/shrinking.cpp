// Which ways of shrinking a counterexample gets, and in what order.

#include "crosscheck/engine/triage.hpp"
#include "crosscheck/makers/text_shrinking.hpp"
#include "crosscheck/run/program_subject.hpp"
#include "crosscheck/shrink/shrink.hpp"
#include "crosscheck/stress/stress.hpp"

namespace crosscheck {
namespace {

// Nothing shorter is worth the loss of an input that is surely valid.
constexpr std::size_t tiny_bytes = 16;

// The part of the time for the draws of a generator that prints nothing shorter than this.
double share_for_draws(std::size_t fewest_bytes) {
  return fewest_bytes < readable_bytes ? 0.6 : fewest_bytes < 20 * readable_bytes ? 0.2 : 0;
}

// Whether a result is as long as it is only because the generator prints nothing much shorter.
bool is_held_by_sizes(std::size_t bytes, std::size_t fewest_bytes) {
  return fewest_bytes > 2 * tiny_bytes ||
         (fewest_bytes > tiny_bytes && 2 * bytes <= 3 * fewest_bytes);
}

}  // namespace

// What a guess makes of an input is no less in doubt than that input, and keeps the generator's
// rules if that did.
std::string Stress::shrink_text(const Case& start, const Fails& fails, const IsOver& is_over) {
  GeneratorInputs& generators = generator_inputs();
  const bool joins = is_joined(start.recipe);
  const bool is_guessed = start.recipe == guessed_recipe;
  const std::string why = joins || is_guessed ? "" : doubt(start, 0);
  if (!why.empty() && !script_of(start) && start.recipe != doubted_recipe)
    return "nothing vouches for it";
  if (!why.empty()) doubt_before_guess_ = why;
  const bool has_validator = problem_.strictness(start) != ValidatorStrictness::lax;
  // To learn the rules of long inputs would take all the time.
  const bool has_rules = !has_validator && spec_.folder.empty() &&
                         start.input.size() < 200 * readable_bytes &&
                         generators.keeps_rules(start.input);
  const Fails within_rules = [&](Case test, const std::function<bool()>& is_valid) {
    if (test.recipe == inferred_recipe) {
      if (joins && counted_cases(test.input).value_or(CountedCases{}).count < 2) return false;
      if (has_rules && !generators.keeps_rules(test.input)) return false;
      if (joins || !why.empty()) test.recipe = joins ? joined_recipe : doubted_recipe;
    }
    return fails(std::move(test), is_valid);
  };
  return shrink_by_text(
      problem_, joined(samples(), generators.own_inputs()), start, within_rules, is_over,
      format_inputs() != nullptr ? format_inputs()->help_to_shrink(start) : FormatHelp{});
}

// A generator's own inputs are surely valid, so they come first.
std::string Stress::shrink(const Case& start, const Fails& fails, const IsOver& is_over) {
  Case best = start;
  const Fails keeping_best = [&](Case test, const std::function<bool()>& is_valid) {
    const auto will_do = [&] { return (!is_valid || is_valid()) && is_clean_for_reference(test); };
    if (!fails(test, will_do)) return false;
    if (test.recipe == inferred_recipe && best.recipe != inferred_recipe) original_ = best;
    best = std::move(test);
    return true;
  };
  const auto by_text = [&] { return shrink_text(Case(best), keeping_best, is_over); };
  if (is_joined(start.recipe) || (start.recipe == guessed_recipe && format_inputs() != nullptr &&
                                  format_inputs()->learnt() != nullptr))
    return by_text();

  GeneratorInputs& generators = generator_inputs();
  const Stopwatch elapsed;
  const auto has_used = [&](double share) {
    return elapsed.seconds() >= share * seconds_to_shrink_;
  };
  const bool has_validator = problem_.strictness(start) != ValidatorStrictness::lax;
  const std::size_t fewest_bytes = generators.fewest_bytes();
  const double share = share_for_draws(fewest_bytes);
  // Most of the time is kept for the text, and some even on a busy machine.
  if (has_validator || !generators.has_made(start))
    generators.shrink(
        start, keeping_best, [&] { return is_over() || has_used(std::min(share, 0.5)); },
        Budget(seconds_to_shrink_ / 3));
  if (has_validator || !generators.has_made(best)) return by_text();

  bool was_cut_short = share == 0;
  std::string why_not = was_cut_short ? "" : generators.shrink(Case(best), keeping_best, [&] {
    was_cut_short = was_cut_short || (has_used(share) && best.input.size() >= readable_bytes);
    return is_over() || was_cut_short;
  });
  const std::size_t size = best.input.size();
  const bool is_held_up =
      size >= readable_bytes || is_held_by_sizes(size, fewest_bytes) || !why_not.empty();
  if (size > tiny_bytes && is_held_up) by_text();
  if (!generators.has_made(best)) return "";
  return was_cut_short ? generators.shrink(Case(best), keeping_best, is_over) : why_not;
}

// Shrinking trusts quick answers, and would drift to where the reference is known to misbehave.
bool Stress::is_clean_for_reference(const Case& test) try {
  if (reference_fault_.get()) problem_.reference()->sure(test, task_.checkers.at(test.group));
  return true;
} catch (const UndefinedBehaviour&) {
  return false;
}

// The last failure on an input that more than a guess vouches for.
Finding Stress::original_of(const Hunt& hunt) try {
  if (!original_ || stop_signal() != 0) return hunt.first_seen;
  ProgramSubject subject(submission_.name, program_->get());
  Case test = *original_;
  return try_case(task_, subject, test, hunt.found.value().mode).failure.value_or(hunt.first_seen);
} catch (const OracleError&) {
  return hunt.first_seen;
} catch (const Interrupted&) {
  return hunt.first_seen;
}

}  // namespace crosscheck
