// Checkers that are programs.
#pragma once

#include "crosscheck/helpers/conventions.hpp"

namespace crosscheck {

// One for each group. An output must pass every program. The results keep the programs alive.
std::vector<Checker> outside_checkers(const std::vector<HelperSpec>& programs,
                                      const std::vector<Group>& groups, const Settings& settings);

}  // namespace crosscheck
