// Inputs that are made from a learnt format.
#pragma once

#include "crosscheck/engine/input_maker.hpp"
#include "crosscheck/helpers/reads_whole_input.hpp"
#include "crosscheck/makers/learnt_format.hpp"
#include "crosscheck/makers/seen_inputs.hpp"
#include "crosscheck/makers/text_shrinking.hpp"
#include "crosscheck/makers/tried_sizes.hpp"

namespace crosscheck {

// The recipe of an input that only a guess vouches for.
inline constexpr const char* guessed_recipe = "guessed";

// Thread-safe.
class FormatInputs final : public InputMaker {
 public:
  // With no oracle, its cases have no answer. The format is learnt when it is first needed.
  FormatInputs(BuiltProblem& problem, Oracle oracle, const SeenInputs& compared, Words examples);

  // A generator, or a validator that can be traced, knows more than examples could show.
  static bool is_wanted(const ProblemSpec& spec);

  // Null if there is none.
  const LearntFormat* learnt() const { return learnt_.get() ? &*learnt_.get() : nullptr; }
  bool has_learnt() const { return learnt_.is_ready(); }
  // Whether a validator or a statement approves what it makes.
  bool is_vouched_for() const;

  std::vector<Source> sources(std::uint64_t seed) override;
  std::optional<Case> make(const InputRequest& request, Choices& choices) override {
    return make(request, grammar::Distance::widest, choices);
  }
  // With no guess dropped that the examples give good grounds for.
  std::optional<Case> make_cautiously(const InputRequest& request, Choices& choices) {
    return make(request, grammar::Distance::wider, choices);
  }
  std::optional<Case> edit(const Case& test, const std::optional<Hint>& hint,
                           Choices& choices) override;
  FormatHelp help_to_shrink(const Case& test);

  // The rest are for inputs with the guessed recipe.
  grammar::Distance distance_of(const std::string& input) const;
  std::string doubt(const std::string& input) const;
  // Throws HelperError unless the reference reads it as it reads the examples.
  void require_whole_reading(const std::string& input);
  // The reference could not cope with it, so it is likely illegal.
  void drop(const std::string& input, const HelperError& error);

  Notes notes(bool has_passed) const;

 private:
  using Format = std::shared_ptr<const grammar::GuessedFormat>;

  std::optional<Case> make(const InputRequest& request, grammar::Distance furthest,
                           Choices& choices);
  Format format() const;
  bool has_format(const std::string& input) const;
  std::optional<Case> approved(std::string text, std::string origin);
  std::optional<Case> sampled(const InputRequest& request, grammar::Distance furthest,
                              Choices& choices);
  std::optional<Case> edited_example(Choices& choices);
  void learn_from_drops();

  BuiltProblem& problem_;
  Oracle oracle_;
  const SeenInputs& compared_;
  Background<std::optional<LearntFormat>> learnt_;
  Lazy<std::unique_ptr<ReadsWholeInput>> reads_whole_;
  TriedSizes answered_;
  TriedSizes unanswered_;
  std::atomic<std::uint64_t> made_ = 0;

  mutable std::mutex mutex_;
  // Once the dropped inputs have taught it a rule.
  Format taught_;
  Words lessons_;
  // A few of each, and all are short.
  Words clean_;
  Words dropped_;
  std::uint64_t drops_ = 0;
  std::optional<HelperError> shortest_drop_;
};

}  // namespace crosscheck
