// Random changes to a pattern.
#pragma once

#include "crosscheck/patterns/roles.hpp"

namespace crosscheck::patterns {

// The named shapes of graphs are recipes too.
enum class Recipes : bool { off, on };

// It may take some parts from `mate`, which is for the same template.
Pattern mutated(Pattern pattern, const Pattern& mate, const Scaler& scaler, const Roles& roles,
                Recipes recipes, Choices& choices);

}  // namespace crosscheck::patterns
