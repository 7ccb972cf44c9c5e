// A generator that always prints one case never shows state that is kept from case to case. So
// several of its inputs are joined into one.
#pragma once

#include "crosscheck/format/several_cases.hpp"
#include "crosscheck/makers/generator_inputs.hpp"

namespace crosscheck {

// A recipe begins so, and may go on with the bytes of each case.
inline constexpr std::string_view joined_recipe = "joined";

inline bool is_joined(const std::string& recipe) { return recipe.starts_with(joined_recipe); }

// Thread-safe.
class JoinedInputs {
 public:
  JoinedInputs(BuiltProblem& problem, GeneratorInputs& generators)
      : problem_(problem), generators_(generators) {}

  // Nothing unless all these inputs have one case, and the reference shows that.
  std::optional<Source> source(const std::vector<Case>& examples, std::uint64_t seed);
  // Throws HelperError unless the reference answers its cases as it does one at a time.
  void require_answers_case_by_case(const Case& test) const;
  bool has_made_any() const { return has_made_any_; }

 private:
  std::optional<Case> make(std::size_t index, Choices& choices);

  BuiltProblem& problem_;
  GeneratorInputs& generators_;
  std::atomic<bool> has_made_any_ = false;
};

}  // namespace crosscheck
