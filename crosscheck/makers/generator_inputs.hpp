// What the user's generators give the engine: sources of inputs, and a way to shrink them.
#pragma once

#include <list>

#include "crosscheck/engine/input_maker.hpp"
#include "crosscheck/helpers/built_problem.hpp"
#include "crosscheck/makers/generator_rules.hpp"
#include "crosscheck/makers/seen_inputs.hpp"

namespace crosscheck {

// Thread-safe.
class GeneratorInputs final : public InputMaker {
 public:
  // `compared` holds the inputs that need not be made again.
  GeneratorInputs(BuiltProblem& problem, const SeenInputs& compared,
                  GeneratorRules::Samples samples = {});

  std::vector<Source> sources(std::uint64_t seed) override;
  std::optional<Case> make(const InputRequest& request, Choices& choices) override;
  // A few different inputs, smallest first, on which to try the helpers.
  std::vector<Case> first_inputs();
  // From any of them, and of about this size if that can be steered.
  std::optional<Case> any(std::int64_t size, Choices& choices);
  // A few unsteered inputs of the user's own generators, as examples of the format.
  Words own_inputs();
  // Of the shortest input that any of them was seen to print.
  std::size_t fewest_bytes() const;
  // As a task's reducer, by editing the generators' draws. With a budget, it is only a start.
  std::string shrink(const Case& start, const Fails& fails, const IsOver& is_over,
                     std::optional<Budget> budget = {});
  // Whether one of the generators made it.
  bool has_made(const Case& test) const;
  // A case of an earlier run, if one of them can still make it.
  std::optional<Case> made_again(const Case& saved);
  // One of theirs, with a recipe that an edit of the generator need not spoil.
  std::string lasting_recipe(const Case& test);
  // Throws HelperError if they never print anything else.
  void require_another_input(const std::string& input);

  // A rule of the generators' own inputs that one of their cases breaks, unless a validator vouches
  // for it. This may take `seconds`.
  std::string doubt(const Case& test, double seconds);
  // The same, for a text that none of them made.
  std::string doubt(const std::string& text, double seconds);
  // But for the ranges of its values.
  bool keeps_rules(const std::string& text) {
    return feeds_.empty() || rules_.broken_by(text, 0, Ranges::free).empty();
  }
  // From now on, steered inputs that break a rule are dropped.
  void keep_to_rules() { keeps_to_rules_ = true; }

  // By editing the draws that made it.
  std::optional<Case> edit(const Case& test, const std::optional<Hint>& hint,
                           Choices& choices) override;

  // Some are worth saying only after a pass.
  Notes notes(bool has_passed) const;
  // The first failure of a folder's generator that takes any seed.
  std::optional<HelperError> fault() const;

 private:
  struct KeptSamples {
    std::map<std::string, std::shared_ptr<const Sample>> by_recipe;
    // Or as many as would take the same memory.
    std::size_t draws = 0;
  };

  struct Feed {
    Generator* generator;
    SeenInputs natural = {};
    std::atomic<std::uint64_t> rejected = 0;
    std::atomic<int> failures_in_a_row = 0;
    Shared<std::optional<HelperError>> first_fault = {};
    Shared<KeptSamples> edited = {};
  };

  struct Failing {
    Case test;
    // If so, nothing that is in doubt may take its place.
    bool is_vouched_for;
  };

  Case checked_natural(Feed& feed, std::int64_t seed);
  // Nothing if a folder's generator keeps failing.
  std::optional<Case> natural(Feed& feed, Choices& choices, std::optional<std::int64_t> seed = {});
  // A negative size asks for the largest.
  std::optional<Case> steered(Feed& feed, Choices& choices, std::int64_t size);
  static std::shared_ptr<const Sample> sample_to_edit(Feed& feed, const Case& test);
  bool is_approved(Case& test);
  bool is_wanted(Case& test);
  bool still_fails(Case test, const Fails& fails, Failing& smallest);
  void bring_within_rules(const Fails& fails, const IsOver& is_over, Failing& smallest);
  std::vector<Feed*> shrinking_order(const Case& start);

  BuiltProblem& problem_;
  std::list<Feed> feeds_;
  const SeenInputs& compared_;
  GeneratorRules rules_;
  std::atomic<bool> keeps_to_rules_ = false;
  // Only one thread shrinks.
  std::optional<Note> fault_while_shrinking_;
};

}  // namespace crosscheck
