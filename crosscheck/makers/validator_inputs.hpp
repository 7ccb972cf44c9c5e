// Inputs that no author wrote: those made from a validator, and edits that it approves.
#pragma once

#include "crosscheck/engine/input_maker.hpp"
#include "crosscheck/format/inferred/inferred_parser.hpp"
#include "crosscheck/format/input_format.hpp"
#include "crosscheck/helpers/built_problem.hpp"
#include "crosscheck/makers/seen_inputs.hpp"

namespace crosscheck {

inline constexpr const char* validated_recipe = "improvised";

// Thread-safe.
class ValidatorInputs final : public InputMaker {
 public:
  // `samples` are inputs to edit. `compared` holds those that need not be made again.
  ValidatorInputs(BuiltProblem& problem, Oracle oracle, const SeenInputs& compared,
                  std::vector<std::string> samples);

  // Whether the spec's validators can vouch for what we make up.
  static bool is_possible(BuiltProblem& problem);

  std::vector<Source> sources(std::uint64_t seed) override;
  std::optional<Case> make(const InputRequest& request, Choices& choices) override;
  // For a spec with no other source: a few on which to try the helpers. Throws HarnessError if none
  // can be made.
  std::vector<Case> first_inputs();
  // It keeps trying, with other sizes too.
  std::optional<Case> any(std::int64_t size, Choices& choices);
  std::optional<Case> edit(const Case& test, const std::optional<Hint>& hint,
                           Choices& choices) override;

  // The helpers could not agree on one of its inputs, on which the program failed.
  void note_dispute(const HelperError& error);
  std::optional<HelperError> dispute() const { return dispute_.get(); }
  Notes notes() const;

 private:
  struct Seed {
    Case test;
    Lazy<std::shared_ptr<const InferredParser>> inferred = {};
  };

  // `parent` is what it is an edit of, if anything.
  std::optional<Case> approved(std::string text, const Case* parent = nullptr);
  std::optional<Case> sampled(std::int64_t size, Choices& choices);
  std::optional<Case> any_edit(Choices& choices);
  std::optional<std::string> changed_text(Seed& seed, Choices& choices, bool makes_tiny = false);
  void leave_out(const HelperError& error);
  bool are_guesses_costly() const;
  void keep(const Case& test, Choices& choices);

  BuiltProblem& problem_;
  Oracle oracle_;
  const SeenInputs& compared_;
  std::vector<std::string> samples_;
  // Nothing else gives inputs, and a pass needs these.
  bool is_alone_;

  std::mutex mutex_;
  std::vector<std::shared_ptr<Seed>> seeds_;
  std::size_t sample_seeds_ = 0;
  std::atomic<std::uint64_t> made_ = 0;
  std::atomic<bool> has_missed_ = false;
  std::atomic<std::uint64_t> left_out_ = 0;
  // Each is the one with the shortest input.
  Shared<std::optional<HelperError>> left_out_example_;
  Shared<std::optional<HelperError>> dispute_;
};

}  // namespace crosscheck
