#include "crosscheck/makers/format_inputs.hpp"

#include <fmt/ranges.h>
#include "crosscheck/format/edits.hpp"
#include "crosscheck/grammar/sampler.hpp"
#include "crosscheck/makers/validator_inputs.hpp"

namespace crosscheck {
namespace {

using grammar::Distance;

constexpr std::size_t most_drops_kept = 40;
constexpr std::size_t longest_kept_input = 4000;

std::string listed(const Words& rules) {
  constexpr std::size_t most_shown = 16;
  const auto shown = std::span(rules).first(std::min(rules.size(), most_shown));
  return fmt::format("{}{}", fmt::join(shown, "; "),
                     shown.size() < rules.size() ? "; and more, which `format` prints" : "");
}

// Near the examples first. A statement is trusted further than they are.
Distance distance_for(const InputRequest& request, bool has_statement, Distance furthest,
                      Choices& choices) {
  const bool is_largest = request.stage == Stage::largest;
  const bool is_cautious = furthest < Distance::widest && !has_statement;
  if ((request.index < 10 && !is_largest) || (is_cautious && !choices.one_in(8)))
    return Distance::near;
  // Of twenty.
  const int near = has_statement ? (is_largest ? 0 : 4) : 8;
  const int draw = choices.pick(0, 19);
  return draw < near                        ? Distance::near
         : draw < (has_statement ? 10 : 14) ? Distance::wider
                                            : furthest;
}

}  // namespace

FormatInputs::FormatInputs(BuiltProblem& problem, Oracle oracle, const SeenInputs& compared,
                           Words examples)
    : problem_(problem),
      oracle_(std::move(oracle)),
      compared_(compared),
      learnt_(
          [&problem, examples = std::move(examples)] { return learn_format(problem, examples); },
          Begin::when_awaited) {}

bool FormatInputs::is_wanted(const ProblemSpec& spec) {
  if (spec.statement) return true;
  return has_format_to_learn(spec) &&
         (spec.validators.empty() ? !spec.has_generator() : traceable_validator(spec) == nullptr);
}

FormatInputs::Format FormatInputs::format() const {
  const LearntFormat* own = learnt();
  const std::scoped_lock lock(mutex_);
  return taught_ || own == nullptr ? taught_ : Format(Format(), &own->guessed);
}

bool FormatInputs::is_vouched_for() const {
  const Validators& validators = problem_.validators();
  return validators.exist() && validators.are_complete() &&
         (problem_.spec().validators.empty() || learnt() == nullptr || learnt()->is_settled);
}

std::vector<Source> FormatInputs::sources(std::uint64_t seed) {
  const ProblemSpec& spec = problem_.spec();
  const bool is_alone =
      spec.generators.empty() && !spec.policy.begins_with_stored_tests && spec.inputs.empty();
  const std::string name = spec.statement && !spec.statement->form.layout.empty() ? "statement"
                           : spec.validators.empty()                              ? "samples"
                                                                                  : "format";
  const double weight = spec.generators.empty() ? 1 : 0.6;
  std::vector<Source> all;
  for (const auto& [stage, words, share] : {std::tuple{Stage::tiny, ": tiny", 0.4},
                                            {Stage::growing, ": growing", 0.35},
                                            {Stage::largest, ": largest", 0.25}}) {
    Source& source =
        all.emplace_back(source_for(stage, name + words, weight * share, seed, 100'000));
    source.is_optional = !is_alone;
    source.is_spent = [this] { return learnt() == nullptr && !problem_.validators().generate(); };
    source.is_ready = [this](bool waits) {
      learnt_.begin();
      return waits ? (learnt_.get(), true) : learnt_.is_ready();
    };
  }
  all.back().handicap_seconds *= 2;
  return all;
}

std::optional<Case> FormatInputs::make(const InputRequest& request, Distance furthest,
                                       Choices& choices) {
  const bool is_largest = request.stage == Stage::largest;
  if (problem_.validators().generate() &&
      (learnt() == nullptr || (is_largest && choices.one_in(2)))) {
    const std::optional<std::string> text =
        problem_.validators().generated(choices.pick(0, INT32_MAX));
    if (auto test = text ? approved(*text, "an input that the validator made") : std::nullopt)
      return test;
  }
  return learnt() == nullptr ? std::nullopt : sampled(request, furthest, choices);
}

std::optional<Case> FormatInputs::sampled(const InputRequest& request, Distance furthest,
                                          Choices& choices) {
  const bool has_statement = !learnt()->form.is_layout_assumed;
  Distance distance = distance_for(request, has_statement, furthest, choices);
  std::string origin = "an input made from the samples' format";
  if (has_statement)
    origin = problem_.spec().statement ? "an input made from the statement"
                                       : "an input made from the problem's format";
  std::int64_t size = request.stage == Stage::largest ? grammar::full_size : request.size;
  for (int tries = 0; tries < 5; ++tries) {
    std::optional<std::string> text = grammar::sample(format()->at(distance), size, choices);
    const bool is_old = text && tries < 4 && compared_.has(*text);
    if (auto test = text && !is_old ? approved(*std::move(text), origin) : std::nullopt)
      return test;
    if (is_old && tries == 2 && distance == Distance::near) distance = Distance::wider;
    if (is_old && size != grammar::full_size) size += 1 + size / 2;
    if (size == grammar::full_size && tries > 0) size = choices.skewed(8, 10'000);
  }
  return edited_example(choices);
}

// Where the layout is wrong or says little, a few new values in an example may still be legal.
std::optional<Case> FormatInputs::edited_example(Choices& choices) {
  const Words& examples = learnt()->examples;
  if (examples.empty()) return std::nullopt;
  const std::string& example = examples[choices.pick(0, examples.size() - 1)];
  const std::optional<ParsedInput> input = [&] {
    const auto parser = InferredParser::of(example, examples);
    return parser ? parser->parse(example) : std::nullopt;
  }();
  if (!input) return std::nullopt;
  std::string text = text_of(with_new_values(*input, choices.pick(1, 3), Reach::within, choices));
  if (compared_.has(text) || !has_format(text)) return std::nullopt;
  std::optional<Case> test = approved(std::move(text), "an edit of a sample");
  if (test) test->is_edit = true;
  return test;
}

std::optional<Case> FormatInputs::edit(const Case& test, const std::optional<Hint>& hint,
                                       Choices& choices) {
  if (!learnt_.is_ready() || learnt() == nullptr) return std::nullopt;
  const auto parser = hint ? nullptr : InferredParser::of(test.input, learnt()->examples);
  if (!hint && !parser) return std::nullopt;
  std::string text =
      hint ? hint->applied_to(test.input, choices)
           : text_of(edited(parser->parse(test.input).value(), Reach::within, choices));
  if (compared_.has(text) || !has_format(text)) return std::nullopt;
  std::optional<Case> changed =
      approved(std::move(text), (test.is_edit ? "" : "an edit of ") + test.origin);
  if (changed) changed->is_edit = true;
  return changed;
}

std::optional<Case> FormatInputs::approved(std::string text, std::string origin) {
  if (text.size() > max_input_bytes || trimmed(text).empty()) return std::nullopt;
  Case test{.input = std::move(text),
            .origin = std::move(origin),
            .group = problem_.spec().loosest_group()};
  // A statement has approved what it made.
  if (!problem_.spec().validators.empty() && problem_.validators().admit(test, false))
    return std::nullopt;
  test.is_validated = is_vouched_for();
  test.recipe = test.is_validated ? validated_recipe : guessed_recipe;
  if (!oracle_) return test;
  try {
    test.answer = oracle_(test, true);
    // It takes several runs, so only the first inputs get it. One that fails a program gets it too.
    if (!test.is_validated && test.answer->text && (made_ < 12 || made_ % 50 == 0))
      require_whole_reading(test.input);
  } catch (const HelperError& error) {
    drop(test.input, error);
    return std::nullopt;
  }
  // A reference that never ends on a guessed input may be waiting for more of it.
  if (!test.answer->will_do() && !test.is_validated && test.input.size() < longest_kept_input) {
    drop(test.input, HelperError(Role::reference, problem_.reference()->helper().file(),
                                 "does not finish", test.input, ""));
    return std::nullopt;
  }
  if (!test.answer->text && problem_.spec().policy.has_fast_reference) return std::nullopt;
  ++made_;
  if (const Format own = format())
    (test.answer->text ? answered_ : unanswered_).add(own->with_types_only(), test.input);
  const std::scoped_lock lock(mutex_);
  if (test.answer->text && test.input.size() < longest_kept_input &&
      clean_.size() < 5 * most_drops_kept)
    clean_.push_back(test.input);
  return test;
}

void FormatInputs::require_whole_reading(const std::string& input) {
  const Helper& reference = problem_.reference()->helper();
  const auto study = [&] {
    const bool has_example = learnt() != nullptr && !learnt()->examples.empty();
    return has_example ? std::make_unique<ReadsWholeInput>(reference, learnt()->examples.front())
                       : nullptr;
  };
  const ReadsWholeInput* reads_whole = reads_whole_.get(study).get();
  if (reads_whole != nullptr && input.size() < 100'000 && !reads_whole->is_read_as_far(input))
    reference.blame("does not read it as it reads the samples", input);
}

void FormatInputs::drop(const std::string& input, const HelperError& error) {
  {
    const std::scoped_lock lock(mutex_);
    ++drops_;
    if (!shortest_drop_ || input.size() < shortest_drop_->input.value_or("").size())
      shortest_drop_ = error;
    if (input.size() >= longest_kept_input || dropped_.size() == most_drops_kept) return;
    dropped_.push_back(input);
  }
  if (!is_vouched_for() && learnt() != nullptr) learn_from_drops();
}

// A guess that only dropped inputs break, and several of them, is kept at every distance.
void FormatInputs::learn_from_drops() {
  const Format own = format();
  const std::scoped_lock lock(mutex_);
  std::vector<grammar::Guess> guesses = own->guesses();
  grammar::Guess* best = nullptr;
  std::ptrdiff_t most = 1;
  for (grammar::Guess& guess : guesses) {
    if (guess.distance == Distance::widest) continue;
    const grammar::Grammar alone = own->with({guess.rule});
    const auto breaks = [&](const std::string& text) { return !grammar::allows(alone, text); };
    const auto count = std::ranges::count_if(dropped_, breaks);
    // Bounds come last, and break by chance along with the true rule.
    if (count <= most || std::ranges::any_of(clean_, breaks)) continue;
    most = count;
    best = &guess;
  }
  if (best == nullptr) return;
  best->distance = Distance::widest;
  lessons_.push_back(best->rule);
  const grammar::Grammar lesson = own->with({best->rule});
  std::erase_if(dropped_, [&](const std::string& text) { return !grammar::allows(lesson, text); });
  auto changed = std::make_shared<grammar::GuessedFormat>(*own);
  changed->set_guesses(guesses);
  taught_ = changed;
}

Distance FormatInputs::distance_of(const std::string& input) const {
  // One that is far longer than any example is not worth reading three times.
  const Format own = input.size() < 100'000 ? format() : nullptr;
  return (own ? own->distance_of(input) : std::nullopt).value_or(Distance::widest);
}

bool FormatInputs::has_format(const std::string& input) const {
  const Format own = format();
  return own && grammar::allows(own->at(Distance::widest), input);
}

FormatHelp FormatInputs::help_to_shrink(const Case& test) {
  if (!learnt_.is_ready() && !problem_.spec().statement) return {};
  const Format own = format();
  if (!own) return {};
  const Distance distance =
      test.recipe == guessed_recipe ? distance_of(test.input) : Distance::widest;
  const auto grammar = std::make_shared<grammar::Grammar>(own->with(own->weighty(distance)));
  FormatHelp help{[=](std::int64_t size, Choices& choices) {
    return grammar::sample(*grammar, size, choices);
  }};
  if (test.recipe == guessed_recipe)
    help.allows = [=](const std::string& text) { return grammar::allows(*grammar, text); };
  return help;
}

std::string FormatInputs::doubt(const std::string& input) const {
  const Format own = format();
  if (!own) return "the validator made it, and not all of the problem's validators have seen it";
  const grammar::ShortForm& form = learnt()->form;
  Words parts;
  if (!form.unread.empty()) parts.push_back("this was not understood: " + listed(form.unread));
  if (form.is_layout_assumed) parts.emplace_back("the layout is inferred from the samples");
  const Distance distance = distance_of(input);
  if (const Words assumed = own->assumed(distance); !assumed.empty())
    parts.push_back("it keeps these assumed rules: " + listed(assumed));
  Words broken = distance == Distance::near ? Words{} : own->weighty(Distance::near);
  std::erase_if(broken,
                [&](const std::string& rule) { return grammar::allows(own->with({rule}), input); });
  if (!broken.empty())
    parts.push_back("it breaks these, which all the samples keep: " + listed(broken));
  return parts.empty() ? "no validator vouches for it"
                       : fmt::to_string(fmt::join(parts, "\n          "));
}

Notes FormatInputs::notes(bool has_passed) const {
  if (!learnt_.is_ready()) return {};
  const LearntFormat* own = learnt();
  const Format guessed = format();
  const bool is_sure = is_vouched_for();
  Notes notes;
  if (has_passed && !answered_.words().empty())
    notes.push_back({note::sizes_compared, {answered_.words()}});
  if (has_passed && !unanswered_.words().empty())
    notes.push_back({note::sizes_only_run, {unanswered_.words()}});
  if (has_passed && made_ == 0)
    notes.emplace_back(own == nullptr ? note::no_format : note::none_made_from_format);
  if (has_passed && made_ > 0 && own != nullptr && !is_sure) {
    if (const Words assumed = guessed->assumed(Distance::widest); !assumed.empty())
      notes.push_back({note::rules_assumed, {listed(assumed)}});
    if (!own->form.unread.empty())
      notes.push_back({note::sentences_unread, {listed(own->form.unread)}});
  }
  const std::scoped_lock lock(mutex_);
  if (!lessons_.empty()) notes.push_back({note::rules_taught, {listed(lessons_)}});
  if (shortest_drop_ && has_passed)
    notes.push_back({note::inputs_dropped,
                     {counted(drops_, "made-up input"), shortest_drop_->what(),
                      gist(shortest_drop_->input.value_or(""), 8, 300)}});
  return notes;
}

}  // namespace crosscheck
