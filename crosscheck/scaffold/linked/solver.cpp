// The code under test.
#include <algorithm>

#include "types.hpp"

Outcome solve_fast(const Input& input) {
  Outcome best = input.values[0];
  Outcome ending_here = 0;
  for (const int value : input.values) {
    ending_here = std::max<Outcome>(ending_here, 0) + value;
    best = std::max(best, ending_here);
  }
  return best;
}
