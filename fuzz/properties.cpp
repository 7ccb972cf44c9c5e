#include "fuzz/properties.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "crosscheck/property/inputs.hpp"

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
  comparison.blame(Trace::reader, "the input that was written", got);
  return false;
}

// One of the two inputs should go against the reference. If neither does, the law or the reference
// is wrong, unless the reference gave up or the solver fails only now and then.
void settle_breach(const AnyLaw& law, Comparison& comparison, const AnyInput& input,
                   const AnyLaw::Case& derived) {
  Trace& trace = comparison.trace();
  const int solver = trace.running;
  const std::string expected = trace.expected.get();
  const std::string got = trace.got.get();
  const std::uint64_t skipped = trace.skipped;
  if (!comparison.check(input) || !comparison.check(derived.input)) return;
  if (trace.skipped == skipped && !comparison.all_give(derived.outcome, derived.input)) {
    comparison.blame(Trace::reference, law.name, "a breach");
  } else {
    comparison.blame(solver, expected, got);
  }
}

// The law is applied to a solver's own outcome, so large inputs need no reference. On small ones it
// is applied to the reference, which puts that under test too.
bool obeys(const AnyLaw& law, Comparison& comparison, const AnyInput& input, Choices& choices) {
  const Problem& problem = comparison.problem();
  const std::string text = problem.write(input);
  const bool is_small = text.size() < 500;
  comparison.begin(text, 1);
  const std::optional<AnyOutcome> outcome =
      is_small ? comparison.ask_reference(input) : std::make_optional(comparison.ask(0, input));
  if (!outcome) return true;
  // The case that counts is the derived one.
  --comparison.trace().cases;
  const std::optional<AnyLaw::Case> derived = law.derive(input, *outcome, choices);
  if (!derived) return true;

  comparison.begin(problem.write(derived->input), 1);
  if (const auto got = is_small ? comparison.ask_reference(derived->input) : std::nullopt;
      got && !problem.is_right(derived->input, *got, derived->outcome)) {
    comparison.blame(Trace::reference,
                     problem.answer(derived->outcome) + ", by the law of " + law.name,
                     problem.answer(*got));
    return false;
  }
  if (comparison.all_give(derived->outcome, derived->input)) return true;
  settle_breach(law, comparison, input, *derived);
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
  auto properties = mapped(problem.laws, [&](const AnyLaw& law) {
    return Property{"law: " + law.name, cases, 1, problem.max_size,
                    std::bind_front(obeys, std::cref(law))};
  });
  properties.push_back({"write, then read", 2 * cases, 1, problem.max_size, reads_back});
  return properties;
}

void check_properties(const std::vector<Property>& properties, Comparison& comparison,
                      std::uint64_t seed, int cases) {
  const std::shared_ptr<const Problem> problem(&comparison.problem(), [](const Problem*) {});
  std::vector<rc::Gen<AnyInput>> inputs;
  int weights = 0;
  for (const Property& property : properties) {
    // Each property has its own range of sizes, which RapidCheck must not narrow.
    inputs.push_back(rc::gen::resize(rc::kNominalSize,
                                     any_inputs(problem, property.least_size, property.most_size)));
    weights += property.cases;
  }

  Random choices(seed, properties.at(0).name);
  // RapidCheck would swallow a solver's exception, which is a crash like any other.
  const auto holds = [&]() noexcept {
    // RapidCheck runs a failed case again, which would overwrite the trace.
    if (comparison.trace().failed || comparison.out_of_time()) return false;
    std::size_t which = 0;
    for (int at = choices.pick(1, weights); at > properties[which].cases;)
      at -= properties[which++].cases;
    return properties[which].holds(comparison, *inputs[which], choices);
  };

  const std::string settings =
      fmt::format("seed={} max_success={} noshrink=1", choices.next(), cases);
  setenv("RC_PARAMS", settings.c_str(), 1);
  // Its own report would be taken for part of a crash's.
  std::cerr.setstate(std::ios::failbit);
  const Trace& trace = comparison.trace();
  if (!rc::check([&] { return holds(); }) && !trace.failed && !trace.cut_short)
    throw HarnessError("RapidCheck stopped early, for no reason of ours");
}

}  // namespace crosscheck
