#include "crosscheck/makers/validator_inputs.hpp"

#include "crosscheck/format/edits.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t most_seed_bytes = 1 << 16;

void keep_shorter(Shared<std::optional<HelperError>>& shared, const HelperError& error) {
  shared.change([&](auto& kept) {
    if (!kept || error.input.value_or("").size() < kept->input.value_or("").size()) kept = error;
  });
}

}  // namespace

ValidatorInputs::ValidatorInputs(BuiltProblem& problem, Oracle oracle, const SeenInputs& compared,
                                 std::vector<std::string> samples)
    : problem_(problem),
      oracle_(std::move(oracle)),
      compared_(compared),
      samples_(std::move(samples)),
      is_alone_(problem.spec().has_only_a_validator() &&
                traceable_validator(problem.spec()) != nullptr) {
  for (const std::string& sample : samples_) {
    if (sample.size() > most_seed_bytes) continue;
    seeds_.push_back(std::make_shared<Seed>());
    seeds_.back()->test = {sample,
                           problem.spec().tests.empty() ? "a given input" : "a stored test"};
  }
  sample_seeds_ = seeds_.size();
}

bool ValidatorInputs::is_possible(BuiltProblem& problem) {
  return problem.validators().exist() && problem.validators().are_complete() &&
         problem.can_answer();
}

// A validator may allow more than the statement does. Where a folder's own solution cannot cope
// with an input, that is the likely reason, and the input says nothing of any program.
std::optional<Case> ValidatorInputs::approved(std::string text, const Case* parent) {
  if (text.size() > max_input_bytes || trimmed(text).empty()) return std::nullopt;
  Case test{.input = std::move(text),
            .origin = parent == nullptr ? "an input made from the validator " +
                                              on_one_line(problem_.tracer()->file())
                                        : (parent->is_edit ? "" : "an edit of ") + parent->origin,
            .recipe = validated_recipe,
            .group = problem_.spec().loosest_group(),
            .is_edit = parent != nullptr};
  if (problem_.validators().admit(test, false)) return std::nullopt;
  try {
    test.answer = oracle_(test, true);
  } catch (const HelperError& error) {
    if (is_alone_) throw;
    leave_out(error);
    return std::nullopt;
  }
  if (!test.answer->text && problem_.spec().policy.has_fast_reference) return std::nullopt;
  return test;
}

void ValidatorInputs::keep(const Case& test, Choices& choices) {
  constexpr std::size_t most_seeds = 48;
  const std::scoped_lock lock(mutex_);
  ++made_;
  if (test.input.size() > most_seed_bytes || (made_ > most_seeds && !choices.one_in(8))) return;
  const auto seed = std::make_shared<Seed>();
  seed->test = test;
  if (seeds_.size() < sample_seeds_ + most_seeds) return seeds_.push_back(seed);
  seeds_[choices.pick(sample_seeds_, seeds_.size() - 1)] = seed;
}

std::optional<Case> ValidatorInputs::sampled(std::int64_t size, Choices& choices) {
  Tracer* tracer = problem_.tracer();
  for (int tries = 0; tracer != nullptr && tries < 6; ++tries) {
    std::optional<std::string> text = tracer->sampler().sample(size, choices);
    if (!text) break;
    const bool is_too_long =
        size > 1 && problem_.reference() != nullptr && problem_.reference()->is_beyond(*text);
    if (!is_too_long && (size < 0 || tries >= 4 || !compared_.has(*text)))
      return approved(*std::move(text));
    size = is_too_long ? size / 2 : size + 1;
  }
  return std::nullopt;
}

std::optional<std::string> ValidatorInputs::changed_text(Seed& seed, Choices& choices,
                                                         bool makes_tiny) {
  const std::string& original = seed.test.input;
  if (const Tracer* tracer = problem_.tracer(); tracer != nullptr && choices.one_in(2)) {
    const std::optional<ParsedInput> input = tracer->parser()->parse(original);
    return input ? tracer->parser()->repair(*input->format, edited(*input, Reach::within, choices))
                 : std::nullopt;
  }
  const auto& parser = seed.inferred.get([&] { return InferredParser::of(original, samples_); });
  if (!parser) return std::nullopt;
  const ValidatorStrictness strictness =
      problem_.strictness({.input = original, .group = problem_.spec().loosest_group()});
  const Reach reach = strictness == ValidatorStrictness::strict ? Reach::beyond : Reach::within;
  const ParsedInput input = parser->parse(original).value();
  const Cells cells = makes_tiny
                          ? with_new_values(cut_down(*parser, input, choices.pick(1, 3), choices),
                                            0, reach, choices)
                          : edited(input, reach, choices);
  // A constraint may be mere chance, so some inputs should break it.
  std::string text =
      choices.one_in(2) ? text_of(cells) : parser->repair(*input.format, cells).value_or("");
  if (strictness == ValidatorStrictness::lax && !parser->allows(text)) return std::nullopt;
  return text;
}

std::optional<Case> ValidatorInputs::edit(const Case& test, const std::optional<Hint>& hint,
                                          Choices& choices) {
  Seed seed{test};
  std::optional<std::string> text =
      hint ? hint->applied_to(test.input, choices) : changed_text(seed, choices);
  if (!text || compared_.has(*text)) return std::nullopt;
  return approved(*std::move(text), &test);
}

std::optional<Case> ValidatorInputs::any_edit(Choices& choices) {
  for (int tries = 0; tries < 12; ++tries) {
    std::unique_lock lock(mutex_);
    if (seeds_.empty()) break;
    const std::size_t count =
        sample_seeds_ > 0 && choices.one_in(3) ? sample_seeds_ : seeds_.size();
    const std::shared_ptr<Seed> seed = seeds_[choices.pick(0, count - 1)];
    lock.unlock();
    // A validator that makes no inputs has no other stage for the tiny ones.
    const bool makes_tiny = tries < 4 && problem_.tracer() == nullptr && choices.one_in(2);
    std::optional<std::string> text = changed_text(*seed, choices, makes_tiny);
    if (!text || (tries < 10 && compared_.has(*text))) continue;
    if (auto test = approved(*std::move(text), &seed->test)) return test;
  }
  return std::nullopt;
}

// Where a validator's rules are hard to guess, editing what it has accepted is far quicker.
bool ValidatorInputs::are_guesses_costly() const {
  Tracer* tracer = problem_.tracer();
  return tracer != nullptr && tracer->sampler().misses() > 6 * (made_ + 20);
}

std::optional<Case> ValidatorInputs::make(const InputRequest& request, Choices& choices) {
  const bool is_largest = request.stage == Stage::largest;
  const bool edits_first = request.stage == Stage::own || (!is_largest && are_guesses_costly());
  std::optional<Case> test = edits_first ? any_edit(choices) : std::nullopt;
  if (!test) test = sampled(is_largest ? -1 : request.size, choices);
  if (!test && is_largest) test = sampled(choices.skewed(8, 100'000), choices);
  if (!test && !edits_first) test = any_edit(choices);
  if (test) keep(*test, choices);
  if (!test) has_missed_ = true;
  return test;
}

std::optional<Case> ValidatorInputs::any(std::int64_t size, Choices& choices) {
  std::optional<Case> test;
  for (int tries = 0; tries < 150 && !test; ++tries)
    test = make({Stage::tiny, tries == 0 ? size : choices.pick(1, 12)}, choices);
  return test;
}

std::vector<Case> ValidatorInputs::first_inputs() {
  const std::string validator =
      "the validator " + on_one_line(problem_.spec().validators.front().code.name());
  if (problem_.tracer() == nullptr) {
    throw HarnessError("no input can be made from " + validator +
                       " alone, since that takes C++ with testlib.h or validation.h, or a .ctd "
                       "file. Give a generator, "
                       "a --statement, or a sample with --input");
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

std::vector<Source> ValidatorInputs::sources(std::uint64_t seed) {
  const bool is_traced = traceable_validator(problem_.spec()) != nullptr;
  // Beside generators, whose shares add up to 1 for each, they get a third of the turns.
  const std::size_t generators = problem_.generators().size();
  const double weight = generators == 0 ? 1 : std::max(0.6, 0.3 * static_cast<double>(generators));
  std::vector<Source> all;
  const auto add = [&](Stage stage, const std::string& name, double share) {
    Source& source = all.emplace_back(source_for(
        stage, (problem_.spec().validators.empty() ? "statement: " : "validator: ") + name,
        weight * share, seed, 100'000));
    source.is_optional = !is_alone_;
    source.is_spent = [this] { return problem_.tracer() == nullptr && sample_seeds_ == 0; };
    if (!is_traced && problem_.spec().generators.empty()) return;
    source.is_ready = [this](bool waits) {
      return waits ? (problem_.tracer(), true) : problem_.has_built_tracer();
    };
    source.work_so_far = [this] {
      return problem_.tracer() != nullptr ? problem_.tracer()->sampler().wasted_work() : 0;
    };
  };
  if (is_traced) {
    add(Stage::tiny, "tiny", 0.35);
    add(Stage::growing, "growing", 0.3);
    add(Stage::largest, "largest", 0.2);
    all.back().handicap_seconds *= 2;
  }
  if (is_traced || sample_seeds_ > 0) add(Stage::own, "edits", is_traced ? 0.15 : 0.4);
  return all;
}

void ValidatorInputs::leave_out(const HelperError& error) {
  ++left_out_;
  keep_shorter(left_out_example_, error);
}

void ValidatorInputs::note_dispute(const HelperError& error) {
  if (!is_alone_ && dynamic_cast<const UndefinedBehaviour*>(&error) != nullptr)
    return leave_out(error);
  keep_shorter(dispute_, error);
}

Notes ValidatorInputs::notes() const {
  if (const std::optional<HelperError> error = left_out_example_.get())
    return {
        {note::reference_failures,
         {counted(left_out_, "input"), error->what(), gist(error->input.value_or(""), 8, 300)}}};
  return has_missed_ && made_ == 0 ? Notes{note::validator_too_strict} : Notes{};
}

}  // namespace crosscheck
