#include "crosscheck/makers/validator_inputs.hpp"

#include <fmt/format.h>

#include "crosscheck/format/edits.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/traced/replays.hpp"

namespace crosscheck {
namespace {

constexpr std::string_view edit_of = "an edit of ";
constexpr std::size_t most_seed_bytes = 1 << 16;
constexpr double seconds_for_a_turn = 0.25;

std::string origin_of_edit(const std::string& origin) {
  return origin.starts_with(edit_of) ? origin : std::string(edit_of) + origin;
}

void keep_shorter(std::optional<HelperError>& kept, const HelperError& error) {
  if (!kept || error.input.value_or("").size() < kept->input.value_or("").size()) kept = error;
}

}  // namespace

ValidatorInputs::ValidatorInputs(BuiltProblem& problem, Oracle oracle, const SeenInputs& compared,
                                 std::vector<std::string> samples)
    : problem_(problem),
      oracle_(std::move(oracle)),
      compared_(compared),
      samples_(std::move(samples)) {
  for (const std::string& sample : samples_) {
    if (sample.size() > most_seed_bytes) continue;
    seeds_.push_back(std::make_shared<Seed>());
    seeds_.back()->text = sample;
    seeds_.back()->origin = problem.spec().is_folder() ? "a stored test" : "a given input";
  }
  sample_seeds_ = seeds_.size();
}

bool ValidatorInputs::is_possible(BuiltProblem& problem) {
  return problem.validators().exist() && problem.validators().are_complete() &&
         problem.can_answer();
}

// A validator may allow more than the statement does. Where a folder's own solution cannot cope
// with an input, that is the likely reason, and the input says nothing of any program.
std::optional<Case> ValidatorInputs::approved(std::string text, std::string origin) {
  if (text.size() > max_input_bytes || trimmed(text).empty()) return std::nullopt;
  Case test{.input = std::move(text),
            .origin = std::move(origin),
            .recipe = validated_recipe,
            .group = problem_.spec().groups.size() - 1};
  if (problem_.validators().admit(test, false)) return std::nullopt;
  try {
    test.answer = oracle_(test, true);
  } catch (const HelperError& error) {
    if (is_alone_) throw;
    leave_out(error);
    return std::nullopt;
  }
  if (!test.answer->text && problem_.spec().is_folder()) return std::nullopt;
  return test;
}

void ValidatorInputs::keep(const Case& test, Choices& choices) {
  constexpr std::size_t most_seeds = 48;
  const std::scoped_lock lock(mutex_);
  ++made_;
  if (test.input.size() > most_seed_bytes || (made_ > most_seeds && !choices.one_in(8))) return;
  const auto seed = std::make_shared<Seed>();
  seed->text = test.input;
  seed->origin = test.origin;
  if (seeds_.size() < sample_seeds_ + most_seeds) return seeds_.push_back(seed);
  seeds_[choices.pick(sample_seeds_, seeds_.size() - 1)] = seed;
}

std::optional<Case> ValidatorInputs::composed(std::int64_t size, Choices& choices) {
  Tracer* tracer = problem_.tracer();
  if (tracer == nullptr) return std::nullopt;
  for (int tries = 0; tries < 6; ++tries) {
    std::optional<TraceResult> made = tracer->sampler().compose(size, choices);
    if (!made) break;
    if (size > 1 && problem_.reference()->is_beyond(made->text)) {
      size /= 2;
    } else if (size >= 0 && tries < 4 && compared_.has(made->text)) {
      ++size;
    } else {
      return approved(std::move(made->text),
                      "an input made from the validator " + on_one_line(tracer->file()));
    }
  }
  return std::nullopt;
}

std::optional<std::string> ValidatorInputs::changed_text(Seed& seed, Choices& choices,
                                                         bool makes_tiny) {
  if (const Tracer* tracer = problem_.tracer(false); tracer != nullptr && choices.one_in(2))
    return changed_by_replay(seed.text, tracer->as_function(), choices);
  const std::optional<Shape>& shape = seed.shape.get([&]() -> std::optional<Shape> {
    std::vector<Layout> layouts = layouts_of(seed.text, samples_);
    if (layouts.empty() || !layouts.front().read(seed.text)) return std::nullopt;
    return shape_of(std::move(layouts.front()), seed.text, samples_);
  });
  if (!shape) return std::nullopt;
  const ValidatorStrictness strictness =
      problem_.strictness({.input = seed.text, .group = problem_.spec().groups.size() - 1});
  const Reach reach = strictness == ValidatorStrictness::strict ? Reach::beyond : Reach::seen;
  ParsedInput input = shape->layout.read(seed.text).value();
  if (makes_tiny) input = cut_down(*shape, std::move(input), choices.pick(1, 3), choices);
  std::string text = makes_tiny ? with_new_values(*shape, input, 0, reach, choices)
                                : changed(*shape, input, reach, choices);
  if (strictness == ValidatorStrictness::lax && !shape->allows(text)) return std::nullopt;
  return text;
}

std::optional<Case> ValidatorInputs::edit(const Case& test, const std::optional<Hint>& hint,
                                          Choices& choices) {
  Seed seed{test.input, test.origin};
  std::optional<std::string> text =
      hint ? hint->applied_to(test.input, choices) : changed_text(seed, choices);
  if (!text || compared_.has(*text)) return std::nullopt;
  return approved(*std::move(text), origin_of_edit(test.origin));
}

std::optional<Case> ValidatorInputs::edited(Choices& choices) {
  for (int tries = 0; tries < 12; ++tries) {
    std::unique_lock lock(mutex_);
    if (seeds_.empty()) break;
    const std::size_t count =
        sample_seeds_ > 0 && choices.one_in(3) ? sample_seeds_ : seeds_.size();
    const std::shared_ptr<Seed> seed = seeds_[choices.pick(0, count - 1)];
    lock.unlock();
    // A validator that makes no inputs has no other stage for the tiny ones.
    const bool makes_tiny = tries < 4 && problem_.tracer(false) == nullptr && choices.one_in(2);
    std::optional<std::string> text = changed_text(*seed, choices, makes_tiny);
    if (!text || (tries < 10 && compared_.has(*text))) continue;
    if (auto test = approved(*std::move(text), origin_of_edit(seed->origin))) return test;
  }
  return std::nullopt;
}

// Where a validator's rules are hard to guess, editing what it has accepted is far quicker.
bool ValidatorInputs::are_guesses_costly() const {
  Tracer* tracer = problem_.tracer(false);
  const std::scoped_lock lock(mutex_);
  return tracer != nullptr && tracer->sampler().misses() > 6 * (made_ + 20);
}

std::optional<Case> ValidatorInputs::any(std::int64_t size, Choices& choices, double seconds) {
  for (const Stopwatch elapsed; elapsed.seconds() < seconds;) {
    const bool edits_first = size == 0 || (size > 0 && are_guesses_costly());
    std::optional<Case> test = edits_first ? edited(choices) : std::nullopt;
    if (!test) test = composed(size, choices);
    if (!test) test = edited(choices);
    if (test) {
      keep(*test, choices);
      return test;
    }
    if (problem_.tracer() == nullptr && sample_seeds_ == 0) break;
    size = size < 0 ? choices.skewed(8, 100'000) : choices.pick(1, 12);
  }
  const std::scoped_lock lock(mutex_);
  has_missed_ = true;
  return std::nullopt;
}

std::vector<Case> ValidatorInputs::first_inputs() {
  is_alone_ = true;
  const std::string validator =
      "the validator " + on_one_line(problem_.spec().validators.front().code.name());
  if (problem_.tracer() == nullptr) {
    throw HarnessError(
        "no input can be made from " + validator +
        ", since that takes C++ with the usual calls of testlib.h. Give a generator, or "
        "a sample to edit with --input");
  }
  Random random(0);
  std::vector<Case> cases;
  for (const std::int64_t size : {1, 1, 2, 3}) {
    std::optional<Case> test = any(size, random);
    if (!test) break;
    test->answer.reset();
    cases.push_back(*std::move(test));
  }
  if (!cases.empty()) return cases;
  throw HarnessError("no input was found that " + validator +
                     " accepts. Give a generator, or a sample to edit with --input");
}

std::vector<Source> ValidatorInputs::sources(std::uint64_t seed, bool is_alone) {
  is_alone_ = is_alone;
  const bool is_traced = traceable_validator(problem_.spec()) != nullptr;
  std::vector<Source> all;
  const auto add = [&](const char* name, double share, double handicap, auto size_at) {
    const std::string title = std::string("validator: ") + name;
    const auto at = [=, this](std::size_t index) {
      Random random(seed, title, index);
      return any(size_at(random, static_cast<std::int64_t>(index)), random, seconds_for_a_turn);
    };
    const auto is_ready = [this](bool waits) {
      return waits ? (problem_.tracer(), true) : problem_.has_built_tracer();
    };
    const auto is_spent = [this] { return problem_.tracer() == nullptr && sample_seeds_ == 0; };
    all.push_back(
        {title, Source::Kind::generated, at, share, 0.2, handicap, !is_alone, is_ready, is_spent});
  };
  // Beside generators, whose shares add up to 1 for each, they get a third of the time.
  const double weight = std::max(1.0, 0.5 * static_cast<double>(problem_.generators().size())) *
                        (problem_.generators().empty() ? 1 : 0.6);
  if (is_traced) {
    add("tiny", 0.35 * weight, 0, [](Choices& choices, std::int64_t index) {
      return choices.pick(1, std::min<std::int64_t>(2 + index / 20, 8));
    });
    add("growing", 0.3 * weight, 0.02, [](Choices& choices, std::int64_t index) {
      return choices.skewed(
          5, std::min<std::int64_t>(12 + 4 * index, choices.one_in(8) ? 100'000 : 300));
    });
    add("largest", 0.2 * weight, 0.08, [](Choices&, std::int64_t) { return -1; });
  }
  if (is_traced || sample_seeds_ > 0)
    add("edits", (is_traced ? 0.15 : 1) * weight, 0.02, [](Choices&, std::int64_t) { return 0; });
  return all;
}

void ValidatorInputs::leave_out(const HelperError& error) {
  const std::scoped_lock lock(mutex_);
  ++left_out_;
  keep_shorter(first_left_out_, error);
}

void ValidatorInputs::note_dispute(const HelperError& error) {
  if (!is_alone_ && dynamic_cast<const UndefinedBehaviour*>(&error) != nullptr)
    return leave_out(error);
  const std::scoped_lock lock(mutex_);
  keep_shorter(dispute_, error);
}

std::optional<HelperError> ValidatorInputs::dispute() const {
  const std::scoped_lock lock(mutex_);
  return dispute_;
}

std::vector<std::string> ValidatorInputs::warnings() const {
  const std::scoped_lock lock(mutex_);
  if (first_left_out_) {
    return {fmt::format(
        "Left out: {} that the validator allows, since {}. The validator may allow more than the "
        "statement does. The shortest was:\n{}",
        counted(left_out_, "input"), first_left_out_->what(),
        excerpt(trimmed(first_left_out_->input.value_or("")), 8, 300))};
  }
  if (!has_missed_ || made_ > 0) return {};
  return {"No valid input could be made from the validator, whose rules are too strict for that."};
}

}  // namespace crosscheck
