// The ways to simplify an input, whatever its form.
#pragma once

#include "crosscheck/shrink/editable.hpp"
#include "crosscheck/shrink/smallest.hpp"

namespace crosscheck {

// Halves of each dimension, then quarters, and so on, down to one part in `finest`.
void cut_items(Editable& input, const Smallest& smallest, std::int64_t finest);
// Some rules, such as an even length or a closed path, let items go only a few at a time.
void cut_runs(Editable& input, const Smallest& smallest, std::int64_t count);

// Many numbers at a time, which is quick on a large input.
void lower_groups(Editable& input, const Smallest& smallest);
// These two are for short inputs. Equal numbers and pairs stay in step, as a fault may need.
void lower_each(Editable& input, const Smallest& smallest);
void lower_pairs(Editable& input, const Smallest& smallest);

}  // namespace crosscheck
