#include <algorithm>
#include <bit>

#include "types.hpp"

std::vector<int> by_sparse_table(const Queries& input) {
  // levels[k][i] is the least of the 2^k values from i.
  std::vector<std::vector<int>> levels{input.values};
  for (std::size_t half = 1; 2 * half <= input.values.size(); half *= 2) {
    const std::vector<int>& below = levels.back();
    std::vector<int> level(below.size() - half);
    for (std::size_t i = 0; i < level.size(); ++i) level[i] = std::min(below[i], below[i + half]);
    levels.push_back(std::move(level));
  }
  std::vector<int> minima;
  for (const auto [first, last] : input.queries) {
    const auto k = std::bit_width(static_cast<unsigned>(last - first + 1)) - 1;
    minima.push_back(std::min(levels[k][first - 1], levels[k][last - (1 << k)]));
  }
  return minima;
}
