// The patterns that are known to be slow for many programs, and traps for this one.
#pragma once

#include "crosscheck/patterns/adversaries.hpp"
#include "crosscheck/patterns/roles.hpp"

namespace crosscheck::patterns {

// Random values, with the sizes at their most: all of them, or all but the number of cases.
std::vector<Pattern> random_patterns(const Scaler& scaler, const Roles& roles);
// The likeliest come first.
std::vector<Pattern> catalog(const Scaler& scaler, const Roles& roles);

// What a program's source gives away.
struct Clues {
  // The values of its constant expressions.
  Numbers constants = {};
  bool is_python = false;
  // It names one of the C++ library's.
  bool has_hash_table = false;
};

Clues clues_in(const std::string& source, bool is_python);

// Each list of numbers has this series.
Pattern trap(const Scaler& scaler, const Roles& roles, const Series& series);
std::vector<Pattern> table_traps(const Scaler& scaler, const Roles& roles, const Clues& clues);
// These give wrong answers. They have sizes of their own, and are for the scale 1.
std::vector<std::function<std::vector<Pattern>()>> hash_traps(const Scaler& scaler,
                                                              const Roles& roles,
                                                              const Clues& clues);

}  // namespace crosscheck::patterns
