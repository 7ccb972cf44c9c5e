#include "crosscheck/makers/generator_inputs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/draws/changes.hpp"
#include "crosscheck/draws/shrinker.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

namespace {

constexpr double seconds_for_rules = 0.2;

bool is_maker(const Generator& generator, const Case& test) {
  return test.recipe.starts_with(generator.helper().identity());
}

}  // namespace

GeneratorInputs::GeneratorInputs(BuiltProblem& problem, const SeenInputs& compared,
                                 GeneratorRules::Samples samples)
    : problem_(problem), compared_(compared), rules_(problem.generators(), std::move(samples)) {
  for (const auto& generator : problem.generators())
    feeds_.emplace_back().generator = generator.get();
}

bool GeneratorInputs::is_approved(Case& test) { return !problem_.validators().admit(test, false); }

bool GeneratorInputs::is_wanted(Case& test) { return !keeps_to_rules_ || doubt(test, 0).empty(); }

std::string GeneratorInputs::doubt(const Case& test, double seconds) {
  const Validators& validators = problem_.validators();
  const std::optional<Script> script = script_of(test);
  if (!script || script->is_natural() || (validators.exist() && validators.are_complete()))
    return "";
  const std::string rule = rules_.broken_by(test.input, seconds);
  return rule.empty() ? ""
                      : "every input that the generator makes by itself keeps a rule that this one "
                        "breaks: " +
                            rule;
}

Case GeneratorInputs::checked_natural(Feed& feed, std::int64_t seed) {
  Generator& generator = *feed.generator;
  Case test = generator.case_of(generator.run({seed}).value());
  if (const auto objection = problem_.validators().admit(test)) {
    generator.helper().blame(
        "prints an input that the validator " + on_one_line(objection->validator) + " rejects",
        test.input, objection->message);
  }
  feed.natural.add(test.input);
  feed.failures_in_a_row = 0;
  return test;
}

// A user can mend their own generator. A folder's may have been meant for a few seeds only.
std::optional<Case> GeneratorInputs::natural(Feed& feed, Choices& choices,
                                             std::optional<std::int64_t> seed) {
  constexpr int most_failures = 12;
  while (feed.failures_in_a_row < most_failures) {
    const Stopwatch trying;
    try {
      return checked_natural(feed, seed ? *std::exchange(seed, {}) : any_seed(choices));
    } catch (const HelperError& error) {
      if (!problem_.spec().is_folder() || error.role != Role::generator) throw;
      feed.failures_in_a_row += 1 + static_cast<int>(2 * trying.seconds());
      const std::scoped_lock lock(mutex_);
      faults_.emplace(&feed, error);
    }
  }
  return std::nullopt;
}

std::optional<Case> GeneratorInputs::any_natural(Choices& choices) {
  const std::int64_t first = any_seed(choices);
  std::optional<Case> test;
  for (std::int64_t i = 0; !test && i < std::ssize(feeds_); ++i)
    test = natural(*std::next(feeds_.begin(), (first + i) % std::ssize(feeds_)), choices);
  return test;
}

// A generator may count on chance, as for distinct values, and steering often picks equal ones. So
// what fails or is rejected here is dropped, and blames nobody.
std::optional<Case> GeneratorInputs::steered(Feed& feed, Choices& choices, std::int64_t size) {
  Generator& generator = *feed.generator;
  const Steering& steering = generator.steering();
  const Reference* reference = problem_.reference();
  const Stopwatch elapsed;
  for (int tries = 0; tries < 12 && elapsed.seconds() < 0.5; ++tries) {
    const std::optional<Sample> sample =
        generator.run(size < 0 ? steering.largest(choices) : steering.script(choices, size));
    const bool is_too_long =
        sample && size > 0 && reference != nullptr && reference->is_beyond(sample->text);
    if (sample && !is_too_long && (tries >= 3 || !compared_.has(sample->text))) {
      Case test = generator.case_of(*sample);
      if (!is_approved(test)) {
        ++feed.rejected;
      } else if (is_wanted(test)) {
        return test;
      }
    }
    size = size < 0      ? steering.reach() / 4
           : is_too_long ? size / 2
                         : std::min(size + 1, steering.reach());
  }
  return natural(feed, choices);
}

std::vector<Source> GeneratorInputs::sources(std::uint64_t seed) {
  std::vector<Source> sources;
  for (Feed& feed : feeds_) {
    const std::string prefix = feeds_.size() > 1 ? feed.generator->helper().file() + ": " : "";
    const auto add = [&](const char* name, double share, double handicap, auto make) {
      const auto at = [=](std::size_t index) {
        Random random(seed, prefix + name, index);
        return make(random, static_cast<std::int64_t>(index));
      };
      // Inputs that are always large are slow, and the folder has such tests already.
      const double weight = feed.generator->is_always_large() ? 0.25 : 1;
      sources.push_back({prefix + name, Source::Kind::generated, at, weight * share, 0.2, handicap,
                         !problem_.spec().tests.empty() || problem_.reference() == nullptr});
    };
    const Steering& steering = feed.generator->steering();
    if (steering.has_draws()) {
      add("tiny", 0.35, 0, [&](Choices& choices, std::int64_t index) {
        return steered(
            feed, choices,
            choices.pick(1, std::min<std::int64_t>(2 + index / 20, 8)) - (index == 0 ? 1 : 0));
      });
      add("steered", 0.3, 0.02, [&](Choices& choices, std::int64_t index) {
        return steered(feed, choices, choices.skewed(4, std::min(8 + 4 * index, steering.reach())));
      });
      add("largest", 0.08, 0.02,
          [&](Choices& choices, std::int64_t) { return steered(feed, choices, -1); });
    }
    add("natural", steering.has_draws() ? 0.27 : 1, steering.has_draws() ? 0.02 : 0,
        [&](Choices& choices, std::int64_t index) {
          return natural(feed, choices, natural_seed(index, choices));
        });
  }
  return sources;
}

std::vector<Case> GeneratorInputs::first_inputs() {
  Random random(0);
  std::vector<Case> cases;
  for (Feed& feed : feeds_) {
    const bool is_steered = feed.generator->steering().has_draws();
    const Stopwatch elapsed;
    for (int i = 0; i < (is_steered ? 4 : 30) && (i == 0 || elapsed.seconds() < (i < 3 ? 1 : 0.2));
         ++i)
      cases.push_back(checked_natural(feed, natural_seed(i, random)));
    for (int size = 0; size < 4 && is_steered && (size == 0 || elapsed.seconds() < 1); ++size)
      cases.push_back(steered(feed, random, size).value());
  }
  std::ranges::sort(cases, {},
                    [](const Case& test) { return std::pair(test.input.size(), test.input); });
  cases.erase(std::ranges::unique(cases, {}, &Case::input).begin(), cases.end());
  return cases;
}

// Its own generator, and then those with the smallest inputs.
std::vector<GeneratorInputs::Feed*> GeneratorInputs::shrinking_order(const Case& start) {
  std::multimap<std::int64_t, Feed*> ranked;
  for (Feed& feed : feeds_) {
    const Generator& generator = *feed.generator;
    if (!generator.is_always_large())
      ranked.emplace(is_maker(generator, start) ? 0 : generator.steering().reach(), &feed);
  }
  std::vector<Feed*> request;
  for (const auto& [rank, feed] : ranked) request.push_back(feed);
  return request;
}

bool GeneratorInputs::has_made(const Case& test) const {
  return std::ranges::any_of(feeds_,
                             [&](const Feed& feed) { return is_maker(*feed.generator, test); });
}

std::optional<Case> GeneratorInputs::edit(const Case& test, const std::optional<Hint>& hint,
                                          Choices& choices) try {
  for (const Feed& feed : feeds_) {
    Generator& generator = *feed.generator;
    const std::optional<Sample> sample = generator.sample_of(test);
    if (!sample || sample->draws.empty()) continue;
    const std::optional<Sample> other = generator.run(changed_draws(*sample, hint, choices));
    if (!other || compared_.has(other->text)) break;
    if (Case edited = generator.case_of(*other); is_approved(edited) && is_wanted(edited))
      return edited;
  }
  return std::nullopt;
} catch (const HelperError&) {
  // It made this input once, and has failed to make it again.
  return std::nullopt;
}

std::optional<Case> GeneratorInputs::made_again(const Case& saved) {
  std::optional<Case> test;
  for (auto feed = feeds_.begin(); !test && feed != feeds_.end(); ++feed)
    test = feed->generator->made_again(saved);
  return test;
}

std::string GeneratorInputs::lasting_recipe(const Case& test) try {
  for (const Feed& feed : feeds_) {
    std::optional<Sample> sample = feed.generator->sample_of(test);
    if (!sample || sample->script.is_natural()) continue;
    sample->script = replay_of(sample->script.seed, sample->draws);
    return feed.generator->case_of(*sample).recipe;
  }
  return test.recipe;
} catch (const HelperError&) {
  return test.recipe;
}

void GeneratorInputs::require_another_input(const std::string& input) {
  constexpr int most_rounds = 20;
  Random random(0);
  const Stopwatch elapsed;
  for (int round = 0; round < most_rounds && (round < 3 || elapsed.seconds() < 2); ++round) {
    for (Feed& feed : feeds_) {
      if (const auto test = natural(feed, random); test && test->input != input) return;
    }
  }
  feeds_.front().generator->helper().blame(
      "prints the same input every time, so this is not a pass. Seed it with its argument", input);
}

bool GeneratorInputs::still_fails(Case test, const Fails& fails, Smallest& smallest) {
  bool is_vouched_for = false;
  const auto will_do = [&] {
    is_vouched_for = doubt(test, seconds_for_rules).empty();
    return is_vouched_for || !smallest.is_vouched_for;
  };
  try {
    if (!is_approved(test) || !fails(test, will_do)) return false;
  } catch (const HelperError& error) {
    // The counterexample in hand is real all the same.
    if (doubt(test, seconds_for_rules).empty())
      fault_while_shrinking_ = fmt::format("On a smaller input, {}:\n{}", error.what(),
                                           excerpt(trimmed(test.input), 8, 300));
    return false;
  }
  smallest = {std::move(test), is_vouched_for};
  return true;
}

// The fault may have nothing to do with the rule that the input breaks.
void GeneratorInputs::bring_within_rules(const Fails& fails, const IsOver& is_over,
                                         Smallest& smallest) {
  constexpr int most_tries = 600;
  Random random(0);
  const Stopwatch elapsed;
  for (const Feed& feed : feeds_) {
    Generator& generator = *feed.generator;
    const std::optional<Sample> start = generator.sample_of(smallest.test);
    if (!start || start->draws.empty()) continue;
    for (int i = 0;
         i < most_tries && !smallest.is_vouched_for && elapsed.seconds() < 1 && !is_over(); ++i) {
      const auto other = generator.run(i % 2 == 0 ? scattered_draws(*start, random)
                                                  : changed_draws(*start, {}, random));
      if (other && doubt(generator.case_of(*other), 0).empty())
        still_fails(generator.case_of(*other), fails, smallest);
    }
  }
}

std::string GeneratorInputs::shrink(const Case& start, const Fails& fails, const IsOver& is_over) {
  Smallest smallest{start, doubt(start, seconds_for_rules).empty()};
  const Case& best = smallest.test;
  const auto shrink_with_each = [&] {
    for (Feed* feed : shrinking_order(best)) {
      Generator& generator = *feed->generator;
      shrink_draws(
          generator.as_function(), generator.steering(),
          generator.sample_of(best).value_or(Sample{{}, best.input}),
          [&](const Sample& sample) {
            return still_fails(generator.case_of(sample), fails, smallest);
          },
          is_over);
    }
  };
  shrink_with_each();
  if (!smallest.is_vouched_for) {
    bring_within_rules(fails, is_over, smallest);
    if (smallest.is_vouched_for) shrink_with_each();
  }

  const auto maker = std::ranges::find_if(
      feeds_, [&](const Feed& feed) { return is_maker(*feed.generator, best); });
  if (maker == feeds_.end()) {
    return problem_.spec().is_folder() ? "no generator gave a smaller input that fails"
                                       : "no generator of this run made it";
  }
  const Generator& generator = *maker->generator;
  if (generator.steering().obstacle().empty()) return "";
  return fmt::format("{} {}. This is the smallest failure among the seeds that were tried",
                     on_one_line(generator.helper().file()), generator.steering().obstacle());
}

std::vector<std::string> GeneratorInputs::notes() const {
  std::vector<std::string> notes;
  for (const Feed& feed : feeds_) {
    if (feed.rejected == 0) continue;
    notes.push_back(fmt::format(
        "With steered draws, {} printed {} that the validator rejects. Those were left out.",
        on_one_line(feed.generator->helper().file()), counted(feed.rejected, "input")));
  }
  if (!fault_while_shrinking_.empty()) notes.push_back(fault_while_shrinking_);
  return notes;
}

std::optional<HelperError> GeneratorInputs::fault() const {
  const std::scoped_lock lock(mutex_);
  for (const auto& [feed, error] : faults_) {
    if (feed->generator->commands().takes_seed()) return error;
  }
  return std::nullopt;
}

std::vector<std::string> GeneratorInputs::warnings() const {
  std::vector<std::string> warnings;
  for (const Feed& feed : feeds_) {
    const std::scoped_lock lock(mutex_);
    if (const auto fault = faults_.find(&feed); fault != faults_.end()) {
      warnings.push_back(fmt::format("Left out: some inputs, since {}: {}", fault->second.what(),
                                     excerpt(trimmed(fault->second.detail), 3, 300)));
    }
    const InputCounts made = feed.natural.counts();
    if (!feed.generator->commands().takes_seed() || made.total == 0 || !made.is_exact ||
        2 * made.distinct > made.total)
      continue;
    warnings.push_back(
        fmt::format("The generator {} repeats itself: {} gave {}. {}",
                    on_one_line(feed.generator->helper().file()), counted(made.total, "run"),
                    counted(made.distinct, "distinct input"),
                    feed.generator->steering().has_draws() ? "Wider ranges would test more."
                                                           : "Seed it with its argument."));
  }
  return warnings;
}

}  // namespace crosscheck
