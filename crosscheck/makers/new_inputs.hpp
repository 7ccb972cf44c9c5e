// What `gen` writes where there is no generator: inputs of all sizes, from a validator or a format.
#pragma once

#include "crosscheck/makers/format_inputs.hpp"
#include "crosscheck/makers/validator_inputs.hpp"

namespace crosscheck {

class NewInputs {
 public:
  // With no oracle, the cases have no answer.
  NewInputs(BuiltProblem& problem, const Oracle& oracle, const Words& examples)
      : problem_(problem) {
    if (FormatInputs::is_wanted(problem.spec()))
      from_format_.emplace(problem, oracle, made_, examples);
    if (problem.validators().exist() && problem.validators().are_complete())
      from_validator_.emplace(
          problem, oracle ? oracle : [](const Case&, bool) { return Answer{""}; }, made_, examples);
  }

  // Of `count`. The first is the smallest and the second of full size, and after that one in twenty
  // is.
  std::optional<Case> at(int index, int count, Choices& choices) {
    const auto [stage, size] = stage_at(index, count, choices);
    std::optional<Case> test;
    for (int tries = 0; tries < 20 && !test; ++tries) {
      const InputRequest request{tries < 2 ? stage : Stage::tiny,
                                 tries < 2 ? size : choices.pick(1, 12), index + 10};
      if (from_format_) test = from_format_->make_cautiously(request, choices);
      if (!test && from_validator_ && (tries > 0 || !from_format_))
        test = from_validator_->make(request, choices);
    }
    if (!test && from_validator_) test = from_validator_->any(size, choices);
    if (test) made_.add(test->input);
    is_vouched_for_ = is_vouched_for_ && (!test || test->is_validated);
    return test;
  }

  bool has_format() {
    return from_format_ ? from_format_->learnt() != nullptr : problem_.tracer() != nullptr;
  }
  // All that it has made so far.
  bool is_vouched_for() const { return is_vouched_for_; }

 private:
  static std::pair<Stage, std::int64_t> stage_at(int index, int count, Choices& choices) {
    if (count > 1 && index == 0) return {Stage::tiny, 0};
    if (count > 1 && index % 20 == 1) return {Stage::largest, 100};
    if (count > 0 ? index % 2 == 0 : choices.one_in(2))
      return {Stage::tiny, choices.pick(1, 2 + std::min(index / 4, 6))};
    return {Stage::growing, choices.skewed(4, choices.one_in(4) ? 5000 : 100)};
  }

  BuiltProblem& problem_;
  SeenInputs made_;
  std::optional<FormatInputs> from_format_;
  std::optional<ValidatorInputs> from_validator_;
  bool is_vouched_for_ = true;
};

}  // namespace crosscheck
