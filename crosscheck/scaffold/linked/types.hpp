// A problem to start from: given N numbers, print the largest sum of a non-empty run of them.
// The reference and the solvers share this file and nothing else.
#pragma once

#include <vector>

inline constexpr int max_count = 1000;
inline constexpr int max_value = 1'000'000'000;

struct Input {
  std::vector<int> values;
};

using Outcome = long long;

Outcome solve_naively(const Input& input);
Outcome solve_fast(const Input& input);
