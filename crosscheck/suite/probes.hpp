// Tries a folder's checker on outputs, and its validator on inputs, that they must reject.
#pragma once

#include "crosscheck/suite/faults.hpp"
#include "crosscheck/suite/result.hpp"

namespace crosscheck::suite {

// `cases` are short, and have answers. The crash is one that a mutant's output seemed to cause.
std::vector<CheckerFault> probe_checker(BuiltProblem& problem, const std::vector<Case>& cases,
                                        const std::optional<CheckerCrash>& crash);

// `cases` are short and valid.
std::vector<ValidatorFault> probe_validator(BuiltProblem& problem, const std::vector<Case>& cases);

}  // namespace crosscheck::suite
