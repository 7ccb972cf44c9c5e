// How much a validator checks. One that was written for a generator may check just one rule, and
// then its approval of an edit means little.
#pragma once

#include "crosscheck/helpers/validators.hpp"

namespace crosscheck {

enum class ValidatorStrictness : std::uint8_t {
  // It accepts a list that is shorter than its count, or a number far below any limit.
  lax,
  // It accepts a number far above any limit.
  open_ended,
  strict
};

// From what the validators say to a few spoilt copies of a valid input.
ValidatorStrictness strictness_of(Validators& validators, const Case& valid);

}  // namespace crosscheck
