// One source that holds all of a program's mutants, of which a file picks some as it runs.
//
// The file is `.mutants`, and holds 64-bit numbers. The first is how many steps are left, and the
// program stops when that is below 0. Each site then has two: which of its changes is made, from 1,
// and how often it was reached. A step is to reach a site.
#pragma once

#include "crosscheck/mutation/operators.hpp"

namespace crosscheck::mutation {

inline constexpr const char* state_file = ".mutants";

// Fixed sites stay as they are. A compiler gives each line the number that it had.
std::string schemata_of(const std::string& text, const std::vector<Site>& sites, Dialect dialect);

}  // namespace crosscheck::mutation
