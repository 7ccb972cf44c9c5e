// The format of a problem's inputs, from whatever tells of it: a statement, a Checktestdata script,
// stored tests and given inputs, a validator's answers, and how the reference reads.
#pragma once

#include "crosscheck/grammar/guessed_format.hpp"
#include "crosscheck/helpers/built_problem.hpp"

namespace crosscheck {

struct LearntFormat {
  grammar::ShortForm form;
  // Small inputs that are known to be valid.
  Words examples;
  grammar::GuessedFormat guessed;
  // A validator has had its say on each guess.
  bool is_settled = false;
};

// Whether there is anything to learn from.
bool has_format_to_learn(const ProblemSpec& spec);

// To put each guess to a validator takes seconds.
enum class Guesses : bool { left_open, settled };

// Nothing if no layout reads all the examples.
std::optional<LearntFormat> learn_format(BuiltProblem& problem, Words examples,
                                         Guesses guesses = Guesses::settled);

}  // namespace crosscheck
