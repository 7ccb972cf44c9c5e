// Works back from a rule to the values that it leaves open.
#pragma once

#include "crosscheck/grammar/values.hpp"

namespace crosscheck::grammar {

// Narrows the ranges of the variables in this scope and those within it, by the rules that hold for
// all of a variable's values. False if nothing is left for a single one.
bool narrow_ranges(Values& values, std::size_t scope);

// For the value of this variable at the cursors. If `shares_sums`, it leaves a fair part of each
// bounded sum to the values that follow.
Interval narrowed(const Values& values, std::size_t variable, Interval range,
                  const Expression& test, const Binding& binding, bool shares_sums);

// What each variable can be in any input.
std::vector<Interval> ranges_of(const Grammar& grammar);

}  // namespace crosscheck::grammar
