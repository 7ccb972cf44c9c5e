// The templates that a problem's sources of inputs give, each with whatever vouches for it.
#pragma once

#include "crosscheck/makers/format_inputs.hpp"
#include "crosscheck/makers/generator_inputs.hpp"
#include "crosscheck/patterns/input_template.hpp"

namespace crosscheck {

// The recipe of an input that keeps the rules of a generator's own, where there is no validator.
inline constexpr const char* patterned_recipe = "patterned";

using Templates = std::vector<patterns::InputTemplate>;

// All that these are given must outlive their templates.
Templates validator_templates(BuiltProblem& problem);
Templates format_templates(BuiltProblem& problem, const FormatInputs& inputs);
// Only what a statement or a script says outright, with a validator to catch the rest. It is ready
// sooner than the last, and holds no rule that the samples keep by chance.
Templates stated_templates(BuiltProblem& problem, const Words& samples);
// From one valid input, with `others` to show which of its rules are mere chance.
Templates example_templates(BuiltProblem& problem, GeneratorInputs& generators,
                            const std::string& example, Words others);

// A large input of this generator's, if it makes one that is surely valid.
std::optional<Case> large_input(GeneratorInputs& generators, std::size_t generator,
                                Choices& choices);

}  // namespace crosscheck
