// Slow and obviously right: it tries every run.
#include <algorithm>

#include "types.hpp"

Outcome solve_naively(const Input& input) {
  Outcome best = input.values[0];
  for (std::size_t first = 0; first < input.values.size(); ++first) {
    Outcome sum = 0;
    for (std::size_t last = first; last < input.values.size(); ++last) {
      sum += input.values[last];
      best = std::max(best, sum);
    }
  }
  return best;
}
