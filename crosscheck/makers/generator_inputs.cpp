#include "crosscheck/makers/generator_inputs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/draws/shrinking.hpp"
#include "crosscheck/draws/steering.hpp"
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
    : problem_(problem),
      compared_(compared),
      rules_(problem.generators(), std::move(samples),
             problem.reference() == nullptr || problem.spec().interactor
                 ? AskReference{}
                 : problem.reference()->asking(2)) {
  for (const auto& generator : problem.generators())
    feeds_.emplace_back().generator = generator.get();
}

bool GeneratorInputs::is_approved(Case& test) { return !problem_.validators().admit(test, false); }

bool GeneratorInputs::is_wanted(Case& test) { return !keeps_to_rules_ || doubt(test, 0).empty(); }

std::string GeneratorInputs::doubt(const Case& test, double seconds) {
  const Validators& validators = problem_.validators();
  if (!is_steered(test) || (validators.exist() && validators.are_complete())) return "";
  return doubt(test.input, seconds);
}

std::string GeneratorInputs::doubt(const std::string& text, double seconds) {
  const std::string rule = rules_.broken_by(text, seconds);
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
      if (!problem_.spec().policy.leaves_out_broken_helpers || error.role != Role::generator) throw;
      feed.failures_in_a_row += 1 + static_cast<int>(2 * trying.seconds());
      feed.first_fault.change([&](auto& kept) { kept = kept.value_or(error); });
    }
  }
  return std::nullopt;
}

// A generator may count on chance, as for distinct values, and steering often picks equal ones. So
// what fails or is rejected here is dropped, and blames nobody.
std::optional<Case> GeneratorInputs::steered(Feed& feed, Choices& choices, std::int64_t size) {
  Generator& generator = *feed.generator;
  const Steering& steering = generator.steering();
  const Reference* reference = problem_.reference();
  Budget budget(0.5);
  const Generate generate = within(budget, generator.as_function());
  for (int tries = 0; tries < 12; ++tries) {
    const std::optional<Sample> sample =
        generate(size < 0 ? steering.largest(choices) : steering.script(choices, size));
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

std::optional<Case> GeneratorInputs::make(const InputRequest& request, Choices& choices) {
  const auto [stage, size, index, generator] = request;
  Feed& feed = *std::next(feeds_.begin(), generator);
  if (stage == Stage::own) return natural(feed, choices, natural_seed(index, choices));
  return steered(feed, choices,
                 stage == Stage::largest              ? -1
                 : stage == Stage::tiny && index == 0 ? size - 1
                                                      : size);
}

std::vector<Source> GeneratorInputs::sources(std::uint64_t seed) {
  std::vector<Source> sources;
  for (std::size_t index = 0; index < feeds_.size(); ++index) {
    const Generator& generator = *problem_.generators()[index];
    const Steering& steering = generator.steering();
    const std::string prefix = feeds_.size() > 1 ? generator.helper().file() + ": " : "";
    const auto add = [&](Stage stage, const char* name, double share) {
      // Inputs that are always large are slow, and the folder has such tests already.
      const double weight = generator.is_always_large() ? 0.25 : 1;
      sources.push_back(
          source_for(stage, prefix + name, weight * share, seed, steering.reach(), index));
      // A generator and a brute force, often in Python, spend far more on length than on starting.
      sources.back().least_work = Budget::usual_start / 4;
      sources.back().is_optional =
          !problem_.spec().tests.empty() || problem_.reference() == nullptr;
    };
    if (steering.has_draws()) {
      add(Stage::tiny, "tiny", 0.35);
      add(Stage::growing, "steered", 0.3);
      add(Stage::largest, "largest", 0.08);
    }
    add(Stage::own, "natural", steering.has_draws() ? 0.27 : 1);
  }
  return sources;
}

std::vector<Case> GeneratorInputs::first_inputs() {
  Random random(0);
  std::vector<Case> cases;
  for (Feed& feed : feeds_) {
    const bool has_draws = feed.generator->steering().has_draws();
    const Stopwatch elapsed;
    for (int i = 0; i < (has_draws ? 4 : 30) && (i == 0 || elapsed.seconds() < (i < 3 ? 1 : 0.2));
         ++i)
      cases.push_back(checked_natural(feed, natural_seed(i, random)));
    for (int size = 0; size < 4 && has_draws && (size == 0 || elapsed.seconds() < 1); ++size)
      cases.push_back(steered(feed, random, size).value());
  }
  std::ranges::sort(cases, {},
                    [](const Case& test) { return std::pair(test.input.size(), test.input); });
  cases.erase(std::ranges::unique(cases, {}, &Case::input).begin(), cases.end());
  return cases;
}

std::optional<Case> GeneratorInputs::any(std::int64_t size, Choices& choices) {
  Feed& feed = *std::next(feeds_.begin(), choices.pick(0, feeds_.size() - 1));
  return feed.generator->steering().has_draws() ? steered(feed, choices, size)
                                                : natural(feed, choices);
}

Words GeneratorInputs::own_inputs() try {
  constexpr std::size_t most = 12;
  Words inputs;
  Random random(0);
  const bool are_users = !feeds_.empty() && !problem_.spec().policy.has_many_generators;
  for (Budget budget(0.05); are_users && inputs.size() < most && budget.has_left();) {
    Feed& feed = *std::next(feeds_.begin(), inputs.size() % feeds_.size());
    const Sample sample = feed.generator->run({any_seed(random)}).value();
    budget.spend(sample.text.size(), 10 * sample.cpu_seconds);
    inputs.push_back(sample.text);
  }
  return inputs;
} catch (const HelperError&) {
  return {};
}

std::size_t GeneratorInputs::fewest_bytes() const {
  std::size_t fewest = SIZE_MAX;
  for (const Feed& feed : feeds_)
    fewest = std::min(fewest, feed.generator->steering().fewest_bytes());
  return fewest;
}

// Its own generator, and then those with the smallest inputs.
std::vector<GeneratorInputs::Feed*> GeneratorInputs::shrinking_order(const Case& start) {
  std::multimap<std::int64_t, Feed*> ranked;
  for (Feed& feed : feeds_) {
    const Generator& generator = *feed.generator;
    if (!generator.is_always_large())
      ranked.emplace(is_maker(generator, start) ? 0 : generator.steering().reach(), &feed);
  }
  return mapped(std::views::values(ranked));
}

bool GeneratorInputs::has_made(const Case& test) const {
  return std::ranges::any_of(feeds_,
                             [&](const Feed& feed) { return is_maker(*feed.generator, test); });
}

// A search edits the same few inputs again and again.
std::shared_ptr<const Sample> GeneratorInputs::sample_to_edit(Feed& feed, const Case& test) {
  constexpr std::size_t most_draws = 1 << 18;
  std::shared_ptr<const Sample> sample;
  feed.edited.change([&](const KeptSamples& kept) {
    if (const auto found = kept.by_recipe.find(test.recipe); found != kept.by_recipe.end())
      sample = found->second;
  });
  if (sample && sample->text == test.input) return sample;
  std::optional<Sample> made = feed.generator->sample_of(test);
  if (!made) return nullptr;
  sample = std::make_shared<const Sample>(*std::move(made));
  feed.edited.change([&](KeptSamples& kept) {
    if (kept.draws > most_draws) kept = {};
    kept.draws += sample->draws.size() + sample->text.size() / 32 + 16;
    kept.by_recipe[test.recipe] = sample;
  });
  return sample;
}

std::optional<Case> GeneratorInputs::edit(const Case& test, const std::optional<Hint>& hint,
                                          Choices& choices) try {
  for (Feed& feed : feeds_) {
    Generator& generator = *feed.generator;
    const std::shared_ptr<const Sample> sample = sample_to_edit(feed, test);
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

bool GeneratorInputs::still_fails(Case test, const Fails& fails, Failing& smallest) {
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
      fault_while_shrinking_ = {note::fault_on_smaller_input,
                                {error.what(), gist(test.input, 8, 300)}};
    return false;
  }
  smallest = {std::move(test), is_vouched_for};
  return true;
}

// The fault may have nothing to do with the rule that the input breaks.
void GeneratorInputs::bring_within_rules(const Fails& fails, const IsOver& is_over,
                                         Failing& smallest) {
  Random random(0);
  Budget budget(1.2);
  for (const Feed& feed : feeds_) {
    Generator& generator = *feed.generator;
    const std::optional<Sample> start = generator.sample_of(smallest.test);
    if (!start || start->draws.empty()) continue;
    for (int i = 0; budget.has_left() && !smallest.is_vouched_for && !is_over(); ++i) {
      const auto other = within(budget, generator.as_function())(
          i % 2 == 0 ? scattered_draws(*start, random) : changed_draws(*start, {}, random));
      if (other && doubt(generator.case_of(*other), 0).empty())
        still_fails(generator.case_of(*other), fails, smallest);
    }
  }
}

std::string GeneratorInputs::shrink(const Case& start, const Fails& fails, const IsOver& is_over,
                                    std::optional<Budget> budget) {
  Failing smallest{start, doubt(start, seconds_for_rules).empty()};
  const Case& best = smallest.test;
  const auto shrink_with_each = [&] {
    for (Feed* feed : shrinking_order(best)) {
      Generator& generator = *feed->generator;
      Smallest text(best.input, [&] { return is_over() || (budget && !budget->has_left()); });
      shrink_draws(
          text, budget ? within(*budget, generator.as_function()) : generator.as_function(),
          generator.steering(), generator.sample_of(best).value_or(Sample{{}, best.input}),
          [&](const Sample& sample) {
            return still_fails(generator.case_of(sample), fails, smallest);
          },
          !budget);
    }
  };
  shrink_with_each();
  if (!smallest.is_vouched_for) {
    bring_within_rules(fails, is_over, smallest);
    if (smallest.is_vouched_for) shrink_with_each();
  }

  const auto maker = std::ranges::find_if(
      feeds_, [&](const Feed& feed) { return is_maker(*feed.generator, best); });
  if (maker == feeds_.end()) return "no generator gave a smaller input that fails";
  const Generator& generator = *maker->generator;
  if (generator.steering().obstacle().empty()) return "";
  return fmt::format("{} {}. This is the smallest failure among the seeds that were tried",
                     on_one_line(generator.helper().file()), generator.steering().obstacle());
}

std::optional<HelperError> GeneratorInputs::fault() const {
  for (const Feed& feed : feeds_) {
    if (auto fault = feed.first_fault.get(); fault && feed.generator->commands().takes_seed())
      return fault;
  }
  return std::nullopt;
}

Notes GeneratorInputs::notes(bool has_passed) const {
  Notes notes;
  for (const Feed& feed : feeds_) {
    const std::string file = on_one_line(feed.generator->helper().file());
    if (feed.rejected > 0)
      notes.push_back({note::steered_rejected, {file, counted(feed.rejected, "input")}});
    if (const auto& sizes = feed.generator->commands().sizes())
      notes.push_back(
          {note::argument_is_size, {file, with_commas(sizes->first), with_commas(sizes->second)}});
    if (!has_passed) continue;
    if (const auto fault = feed.first_fault.get())
      notes.push_back({note::generator_failures, {fault->what(), gist(fault->detail, 3, 300)}});
    const InputCounts made = feed.natural.counts();
    if (!feed.generator->commands().takes_seed() || feed.generator->commands().sizes() ||
        made.total == 0 || !made.is_exact || 2 * made.distinct > made.total)
      continue;
    notes.push_back(
        {feed.generator->steering().has_draws() ? note::narrow_generator : note::unseeded_generator,
         {file, counted(made.total, "run"), counted(made.distinct, "distinct input")}});
  }
  if (fault_while_shrinking_) notes.push_back(*fault_while_shrinking_);
  return notes;
}

}  // namespace crosscheck
