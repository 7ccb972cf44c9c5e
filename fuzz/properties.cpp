#include "fuzz/properties.hpp"

#include <fmt/format.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <algorithm>

#include "crosscheck/engine/finding.hpp"

namespace crosscheck {
namespace {

constexpr int small_size = 100;

bool equals_reference(Comparison& comparison, const AnyInput& input, Choices& /*choices*/) {
  return comparison.check(input);
}

bool reads_back(Comparison& comparison, const AnyInput& input, Choices& /*choices*/) {
  const Problem& problem = comparison.problem();
  const std::string text = problem.write(input);
  comparison.begin(text, 1);
  std::string got = "another input";
  try {
    if (problem.same_input(input, problem.parse(text))) return true;
  } catch (const InputError& error) {
    got = error.what();
  }
  comparison.blame(reader_name, "the input that was written", got);
  return false;
}

// The law is applied to a solver's own outcome, so large inputs need no reference. On small ones it
// is applied to the reference, which puts that under test too.
bool obeys(const AnyLaw& law, Comparison& comparison, const AnyInput& input, Choices& choices) {
  const Problem& problem = comparison.problem();
  const std::string text = problem.write(input);
  const bool is_small = text.size() < 500;
  comparison.begin(text, 1);
  const std::optional<AnyOutcome> outcome =
      is_small ? comparison.ask_reference(input)
               : std::make_optional(comparison.ask(*comparison.subjects().front(), input));
  if (!outcome) return true;
  // The case that counts is the derived one.
  --comparison.trace().cases;
  const std::optional<AnyLaw::Case> derived = law.derive(input, *outcome, choices);
  if (!derived) return true;

  comparison.begin(problem.write(derived->input), 1);
  if (const auto got = is_small ? comparison.ask_reference(derived->input) : std::nullopt;
      got && !problem.same_outcome(*got, derived->outcome)) {
    comparison.blame(reference_name,
                     problem.answer(derived->outcome) + ", by the law of " + law.name,
                     problem.answer(*got));
    return false;
  }
  if (comparison.all_give(derived->outcome, derived->input)) return true;
  // One of the two inputs must go against the reference. If it is not the first, it is the second.
  if (comparison.check(input)) comparison.check(derived->input);
  if (comparison.trace().running == nullptr) comparison.blame(reference_name, law.name, "a breach");
  return false;
}

}  // namespace

std::vector<Property> differential_properties(const Problem& problem) {
  const int most = problem.max_size;
  std::vector<Property> properties;
  int least = 1;
  for (const auto& [size, cases] :
       {std::pair{8, 40'000}, {small_size, 6000}, {1000, 500}, {std::max(most, 1000), 20}}) {
    if (least > most) break;
    properties.push_back(
        {fmt::format("equals reference, size {} to {}", least, std::min(size, most)), cases, least,
         std::min(size, most), equals_reference});
    least = size + 1;
  }
  const int full_cases = std::clamp(300'000 / most, 30, 300);
  properties.push_back({"equals reference, full size", full_cases, most, most, equals_reference});
  return properties;
}

std::vector<Property> law_properties(const Problem& problem) {
  const int cases = std::clamp(1'500'000 / problem.max_size, 150, 1500);
  std::vector<Property> properties;
  properties.reserve(problem.laws.size() + 1);
  for (const AnyLaw& law : problem.laws) {
    properties.push_back(
        {"law: " + law.name, cases, 1, problem.max_size, std::bind_front(obeys, std::cref(law))});
  }
  properties.push_back({"write, then read", 2 * cases, 1, problem.max_size, reads_back});
  return properties;
}

void check_property(const Property& property, Comparison& comparison, std::uint64_t seed,
                    int cases) {
  // At any size but the nominal one, RapidCheck's integers use only some of their bits.
  const auto any_seed =
      rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
  // RapidCheck would swallow a solver's exception, which is a crash like any other.
  const auto holds = [&](std::uint64_t case_seed) noexcept {
    Random choices(case_seed);
    const int size = choices.skewed(property.least_size, property.most_size);
    return property.holds(comparison, comparison.problem().generate(choices, size), choices);
  };
  const auto one_case = [&] {
    // RapidCheck runs a failed case again, which would overwrite the trace.
    return !comparison.trace().failed && !comparison.out_of_time() && holds(*any_seed);
  };

  // rc::check takes its settings from the environment and prints; this form does neither.
  rc::detail::TestParams settings;
  settings.seed = Random(seed, property.name).next();
  settings.maxSuccess = cases;
  settings.disableShrinking = true;
  rc::detail::TestListenerAdapter silent;
  const rc::detail::TestResult result =
      rc::detail::checkProperty(rc::detail::toProperty(one_case), {}, settings, silent, {});

  const Trace& trace = comparison.trace();
  if (!result.is<rc::detail::SuccessResult>() && !trace.failed && !trace.cut_short) {
    throw HarnessError("RapidCheck stopped early, for no reason of ours");
  }
}

}  // namespace crosscheck
