// Settles the guesses of a format by asking a validator, of which nothing else is known.
#pragma once

#include "crosscheck/grammar/guessed_format.hpp"
#include "crosscheck/system/budget.hpp"

namespace crosscheck {

using Approves = std::function<bool(const std::string& input)>;

// Each rule that is left is one that the validator seems to need, and each bound is its own. Where
// it has none, or the budget runs out, the examples' stays.
grammar::GuessedFormat settled_by(const Approves& approves, const grammar::ShortForm& form,
                                  Words examples, Budget budget);

}  // namespace crosscheck
