#include <algorithm>

#include "types.hpp"

std::vector<int> by_scanning(const Queries& input) {
  std::vector<int> minima;
  minima.reserve(input.queries.size());
  for (const auto [first, last] : input.queries) {
    minima.push_back(*std::min_element(&input.values[first - 1], &input.values[last - 1] + 1));
  }
  return minima;
}
