// Inputs that are made by running a Checktestdata script, whatever its lines depend on.
#pragma once

#include "crosscheck/makers/validator_inputs.hpp"

namespace crosscheck {

// Its cases have no answer.
class ScriptInputs final : public InputMaker {
 public:
  explicit ScriptInputs(BuiltProblem& problem) : problem_(problem) {}

  std::vector<Source> sources(std::uint64_t seed) override {
    return {source_for(Stage::growing, "script", 1, seed, 1000)};
  }

  std::optional<Case> make(const InputRequest& request, Choices& choices) override {
    const std::int64_t size =
        request.stage == Stage::largest ? choices.skewed(100, 200'000) : request.size;
    Case test{.input = problem_.validators().scripted(size, choices).value_or(""),
              .origin = "an input made from the validator",
              .recipe = validated_recipe};
    if (test.input.empty() || problem_.validators().admit(test, false)) return std::nullopt;
    return test;
  }

  std::optional<Case> edit(const Case&, const std::optional<Hint>&, Choices&) override {
    return std::nullopt;
  }

 private:
  BuiltProblem& problem_;
};

}  // namespace crosscheck
