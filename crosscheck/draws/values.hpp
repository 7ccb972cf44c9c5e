// The shrinker's passes that make draws smaller, and leave their number alone.
#pragma once

#include "crosscheck/draws/best.hpp"

namespace crosscheck {

// Moves these draws towards their simplest values by one amount, as far as the fault allows.
void lower(Best& best, const std::vector<std::size_t>& indices);

// Many at a time, which is quick on a large input.
void lower_by_site(Best& best);
// 907 15 907 becomes 2 1 2, which keeps the order and the ties.
void replace_by_ranks(Best& best);
void lower_each(Best& best);
// Equal values, whole sites and pairs, for a fault that needs them to stay in step.
void lower_together(Best& best);

}  // namespace crosscheck
