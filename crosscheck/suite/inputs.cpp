#include "crosscheck/suite/inputs.hpp"

#include "crosscheck/format/dictionary.hpp"
#include "crosscheck/format/remix.hpp"
#include "crosscheck/patterns/mutation.hpp"
#include "crosscheck/patterns/recipes.hpp"
#include "crosscheck/suite/bounds.hpp"
#include "crosscheck/text/encoding.hpp"
#include "crosscheck/text/pattern.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck::suite {
namespace {

using patterns::Level;
using patterns::Pattern;

constexpr std::size_t least_medium_bytes = 400;

std::string with_small_numbers_first(const std::string& input, Choices& choices) {
  const std::size_t end = std::min(input.find('\n'), input.size());
  const auto lowered = [&](const Match&) { return std::to_string(choices.skewed(1, 200)); };
  return rewritten(input.substr(0, end), R"(\b\d{4,}\b)", lowered) + input.substr(end);
}

// The least input first, and then each field at 0 and at each end while the others are free.
std::vector<Pattern> extremes_of(const patterns::Ground& ground) {
  using enum patterns::Anchor;
  const auto& [scaler, roles] = ground;
  std::vector<std::size_t> fields = roles.singles;
  append(fields, roles.lists);
  const Pattern plain = patterns::plain_pattern(scaler.form());
  Pattern least = plain;
  for (const std::size_t slot : roles.sizes) least.sizes[slot] = patterns::least_size;
  std::vector<Pattern> all;
  for (const Pattern& base : {least, plain}) {
    all.push_back(base);
    for (const auto& end :
         {patterns::constant(zero), patterns::constant(low), patterns::constant(high),
          patterns::near(high, 4), patterns::near(low, 4)}) {
      Pattern whole = base;
      for (const std::size_t slot : fields) whole.series[slot] = end;
      all.push_back(whole);
      for (const std::size_t slot : end.is_constant() ? fields : std::vector<std::size_t>{})
        all.emplace_back(base).series[slot] = end;
    }
  }
  for (const std::size_t slot : roles.sizes)
    all.emplace_back(plain).sizes[slot] = patterns::least_size;
  return all;
}

}  // namespace

SuiteInputs::SuiteInputs(BuiltProblem& problem, const Words& examples, std::uint64_t seed)
    : problem_(problem), seed_(seed), from_script_(problem) {
  for (const std::string& example : examples) seen_.add(example);
  find_makers(examples);
  Words sources;
  for (const auto& [code, label, sets_time_limit] : problem.spec().solutions) {
    if (!code.is_scripted) sources.push_back(decode_source(code.text()));
  }
  dictionary_ = dictionary_of(sources, examples);
  if (is_traced_) templates_ = validator_templates(problem);
  if (templates_.empty() && from_format_) templates_ = format_templates(problem, *from_format_);
  Random random(seed, "example");
  if (const auto large = templates_.empty() && from_generators_
                             ? large_input(*from_generators_, 0, random)
                             : std::nullopt)
    templates_ = example_templates(problem, *from_generators_, large->input, examples);
  templates_.resize(std::min<std::size_t>(templates_.size(), 2));
  for (const patterns::InputTemplate& form : templates_) grounds_.emplace_back(form);
  if (!grounds_.empty()) {
    extremes_ = extremes_of(grounds_.front());
    recipes_ = patterns::catalog(grounds_.front().scaler, grounds_.front().roles);
  }
  if (problem.tracer() != nullptr)
    read_extents_ = traced_extents(*problem.tracer());
  else if (from_format_)
    read_extents_ = stated_extents(from_format_->learnt()->guessed);
}

// They get as many turns as all the generators.
void SuiteInputs::add_made_up_inputs(const Words& examples) {
  const std::size_t weight = std::max<std::size_t>(makers_.size(), 1);
  from_validator_.emplace(problem_, [](const Case&, bool) { return Answer{""}; }, seen_, examples);
  Random random(seed_, "traced");
  for (int tries = 0; tries < 30 && problem_.tracer() != nullptr && !is_traced_; ++tries)
    is_traced_ = problem_.tracer()->sampler().sample(3 + tries % 6, random).has_value();
  if (!is_traced_) from_format_.emplace(problem_, Oracle{}, seen_, examples);
  if (from_format_ && from_format_->learnt() == nullptr) from_format_.reset();
  if (from_format_) makers_.insert(makers_.end(), weight, {&*from_format_, 0});
  if (is_traced_ || (!from_format_ && !examples.empty()))
    makers_.insert(makers_.end(), weight, {&*from_validator_, 0});
  // Where a script's lines depend on its tests, examples show only some of the ways.
  if (problem_.validators().has_script() &&
      (!from_format_ || !from_format_->learnt()->form.vouches()))
    makers_.emplace_back(&from_script_, 0);
}

void SuiteInputs::find_makers(const Words& examples) {
  const ProblemSpec& spec = problem_.spec();
  if (!problem_.generators().empty()) from_generators_.emplace(problem_, seen_);
  for (std::size_t index = 0; index < problem_.generators().size(); ++index)
    makers_.emplace_back(&*from_generators_, index);
  const bool is_strict =
      problem_.validators().exist() && problem_.validators().are_complete() &&
      (examples.empty() ||
       problem_.strictness({.input = examples.front(), .group = spec.loosest_group()}) !=
           ValidatorStrictness::lax);
  if (is_strict) add_made_up_inputs(examples);
  if (!makers_.empty()) return;
  why_none_ = is_strict                       ? "no valid input is known to learn the format from"
              : problem_.validators().exist() ? "the validator checks too little to vouch for one"
              : spec.statement ? "there is no validator, and the statement leaves rules open. "
                                 "`format --statement` shows which"
                               : "there is no validator, generator or statement";
}

double SuiteInputs::work_to_validate(std::size_t bytes) const {
  // To write an input takes about as long as to read it in a script.
  constexpr RunCost in_process{0.0004, 1.5e-7, 0};
  return in_process.of(bytes) + sum_of(problem_.spec().validators, [&](const HelperSpec& one) {
           return (is_script(one.code) ? in_process : cost_of(one.code)).of(bytes);
         });
}

std::vector<Extent> SuiteInputs::extents_of(const std::string& input) const {
  return read_extents_ ? read_extents_(input) : std::vector<Extent>{};
}

std::optional<Case> SuiteInputs::made(Stage stage, std::int64_t size, Choices& choices) {
  const auto [maker, generator] = makers_[choices.pick(0, makers_.size() - 1)];
  const bool is_generator = from_generators_ && maker == &*from_generators_;
  if (is_generator && stage == Stage::largest && choices.one_in(2)) stage = Stage::own;
  const auto index = static_cast<std::int64_t>(small_tries_ + large_tries_) + 10;
  std::optional<Case> test = maker->make({stage, size, index, generator}, choices);
  if (test && is_generator && !from_generators_->doubt(*test, 0.3).empty()) return std::nullopt;
  if (test && is_generator) test->is_validated = true;
  return test;
}

// With no level, it is at most a small one.
std::optional<Case> SuiteInputs::patterned(Ground& ground, Pattern pattern,
                                           std::optional<Level> level, Choices& choices) {
  pattern.seed = choices.pick(1, INT32_MAX);
  std::optional<patterns::Written> written =
      ground.scaler.at(pattern, level.value_or(Level::small));
  if (written && !level && written->text.size() > 40)
    written = ground.scaler.at(pattern, written->scale * choices.pick(4, 24) / 24);
  const patterns::InputTemplate& form = ground.scaler.form();
  if (!written || seen_.has(written->text)) return std::nullopt;
  std::optional<Case> test = form.vouch(std::move(written->text));
  if (test) test->origin = "the pattern " + words_for(pattern, form.slots, written->uses);
  return test;
}

std::optional<Case> SuiteInputs::any_pattern(std::optional<Level> level, Choices& choices) {
  Ground& ground = choices.one_in(4) ? grounds_.back() : grounds_.front();
  const bool has_recipes = &ground == &grounds_.front();
  Pattern pattern = has_recipes && choices.one_in(2)
                        ? recipes_[choices.skewed(0, recipes_.size() - 1)]
                        : patterns::plain_pattern(ground.scaler.form());
  for (int changes = choices.pick(is_plain(pattern) ? 1 : 0, 2); changes > 0; --changes)
    pattern =
        mutated(pattern, pattern, ground.scaler, ground.roles, patterns::Recipes::on, choices);
  return patterned(ground, pattern, level, choices);
}

std::optional<Candidate> SuiteInputs::taken(std::optional<Case> test, Scale scale,
                                            const Effort& effort) {
  // A try that gives nothing has often asked the validator several times.
  effort.spend(test ? work_to_validate(test->input.size())
                    : 2 * work_to_validate(scale == Scale::large ? 200'000 : 0));
  if (!test || !test->is_validated) return std::nullopt;
  if (seen_.has(test->input)) {
    ++repeats_;
    return std::nullopt;
  }
  seen_.add(test->input);
  test->answer.reset();
  test->needs_fresh_process = false;
  if (scale == Scale::small && test->input.size() >= least_medium_bytes) scale = Scale::medium;
  return Candidate{*std::move(test), scale};
}

std::optional<Case> SuiteInputs::approved(std::string text, std::string origin) {
  Case test{std::move(text), std::move(origin)};
  if (seen_.has(test.input) || problem_.validators().admit(test, false)) return std::nullopt;
  return test;
}

std::optional<Case> SuiteInputs::remix_of(const std::string& input, std::int64_t size,
                                          Choices& choices) {
  return approved(remixed(input, size, choices), "a remix of an earlier input's lines");
}

// A way gets more turns if its inputs are valid, and more still if they find something.
Way SuiteInputs::next_way(bool has_parents, Choices& choices) {
  const bool can_edit = from_validator_ && has_parents;
  const bool has_words = !std::ranges::all_of(
      dictionary_, [](const std::string& one) { return whole_in(one).has_value(); });
  std::vector<Way> turns;
  for (const auto& [way, weight] :
       {std::pair{Way::edit, can_edit ? 5 : 0},
        {Way::remix, can_edit ? 3 : 0},
        {Way::dictionary, can_edit && !dictionary_.empty() ? (has_words ? 6 : 1) : 0},
        {Way::pattern, grounds_.empty() ? 0 : 3},
        {Way::tiny, 5},
        {Way::growing, 6}}) {
    const auto [tries, inputs, finds] = yields_[way];
    const double merit =
        1 + 8.0 * (inputs + 1) / (tries + 1) + 24 * std::min(4.0 * finds / (tries + 20), 1.0);
    turns.insert(turns.end(), static_cast<std::size_t>(weight * merit), way);
  }
  return turns[choices.pick(0, turns.size() - 1)];
}

std::optional<Case> SuiteInputs::changed(Way way, const Words& parents, Choices& choices) {
  // The latest are the likeliest to lead somewhere new.
  const std::string& parent = parents[parents.size() - 1 - choices.skewed(0, parents.size() - 1)];
  if (way == Way::edit)
    return from_validator_->edit({parent, "an earlier input"}, std::nullopt, choices);
  if (way == Way::remix) return remix_of(parent, choices.skewed(1, 40), choices);
  return approved(with_words_of(dictionary_, parent, choices),
                  "an earlier input with some of the solutions' own constants");
}

std::optional<Candidate> SuiteInputs::next_small(const Words& parents, const Effort& effort) {
  const std::size_t index = small_tries_++;
  Random random(seed_, "small", index);
  const Way way = next_way(!parents.empty(), random);
  std::optional<Case> test;
  if (index % 3 == 2 && index / 3 < extremes_.size()) {
    test = patterned(grounds_.front(), extremes_[index / 3], std::nullopt, random);
  } else if (way <= Way::dictionary) {
    test = changed(way, parents, random);
  } else if (way == Way::pattern) {
    test = any_pattern(random.one_in(4) ? std::optional(Level::small) : std::nullopt, random);
  } else if (way == Way::tiny) {
    test = made(Stage::tiny, random.pick(1, 8), random);
  } else {
    test = made(Stage::growing, random.skewed(6, random.one_in(6) ? 1000 : 60), random);
  }
  if (test && has_costly_numbers_ && !random.one_in(4)) {
    const std::string lighter = with_small_numbers_first(test->input, random);
    if (auto own =
            lighter != test->input ? approved(lighter, "an edit of " + test->origin) : std::nullopt)
      test = std::move(own);
  }
  std::optional<Candidate> candidate = taken(std::move(test), Scale::small, effort);
  auto& [tries, inputs, finds] = yields_[way];
  ++tries;
  // A maker that cannot keep to the format falls back on edits, after many costly tries.
  inputs += candidate && (way < Way::tiny || !candidate->test.is_edit) ? 1 : 0;
  if (candidate) candidate->way = way;
  if (candidate && way == Way::remix && candidate->test.input.size() > longest_remix_.size())
    longest_remix_ = candidate->test.input;
  return candidate;
}

std::optional<Candidate> SuiteInputs::next_large(const Effort& effort) {
  const std::size_t index = large_tries_++;
  Random random(seed_, "large", index);
  if (grounds_.empty() || index % 2 == 1) {
    std::optional<Case> test = made(Stage::largest, 0, random);
    // Where the format is misread, that is only an edit of a sample.
    for (const std::int64_t size : {1000, 100}) {
      if (!longest_remix_.empty() && (!test || test->input.size() < longest_remix_.size()))
        test = remix_of(longest_remix_, size, random);
    }
    return taken(std::move(test), Scale::large, effort);
  }
  if (index >= 6)
    return taken(any_pattern(index % 6 == 4 ? Level::large : Level::full, random), Scale::large,
                 effort);
  // Random values, then nearly the greatest, and then the other way to share out the sizes.
  Ground& ground = grounds_.front();
  const std::vector<Pattern> bases = patterns::random_patterns(ground.scaler, ground.roles);
  Pattern pattern = index == 4 ? bases.back() : bases.front();
  for (const std::size_t slot : ground.roles.numbers) {
    const auto is_paired = [&](const auto& pair) {
      return pair.may_be_edges && (pair.first == slot || pair.second == slot);
    };
    if (index == 2 && std::ranges::none_of(ground.roles.pairs, is_paired))
      pattern.series[slot] = patterns::near(patterns::Anchor::high, patterns::square_root);
  }
  for (const std::size_t slot : index == 4 ? ground.roles.singles : std::vector<std::size_t>{})
    pattern.series[slot] = {};
  return taken(patterned(ground, pattern, Level::full, random), Scale::large, effort);
}

}  // namespace crosscheck::suite
