#include "problem.hpp"

// Each input gets a range of its own: narrow ones give ties, and wide ones overflow.
Input MyProblem::generate(crosscheck::Choices& choices, int size) {
  const int low = -choices.skewed(0, max_value);
  const int high = choices.one_in(8) ? choices.pick(low, 0) : choices.skewed(0, max_value);
  Input input;
  for (int i = 0; i < size; ++i) input.values.push_back(choices.pick(low, high));
  return input;
}
