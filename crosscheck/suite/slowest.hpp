// The search of `slow`, for the inputs that a suite needs from it.
#pragma once

#include "crosscheck/suite/faults.hpp"
#include "crosscheck/suite/inputs.hpp"

namespace crosscheck::suite {

// On which the first mutated program takes the most steps. A seed repeats it.
std::optional<Candidate> slowest_input(const Faults& faults, const SuiteInputs& inputs,
                                       std::uint64_t seed, const Effort& effort);

// On which this solution passes a limit. The search goes by the clock.
std::optional<Candidate> input_beyond_limit(BuiltProblem& problem, const Code& code,
                                            double time_limit, const HuntOptions& options);

}  // namespace crosscheck::suite
