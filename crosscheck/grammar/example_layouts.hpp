#pragma once

#include "crosscheck/text/lists.hpp"

namespace crosscheck::grammar {

// The layouts that read all the examples, the likeliest first. `names` has those that a statement
// gives the values of each line or list, which a layout takes as far as they fit. It makes up none
// that is `taken`.
std::vector<Words> layouts_from(const Words& examples, const Rows& names = {},
                                const Words& taken = {});

}  // namespace crosscheck::grammar
