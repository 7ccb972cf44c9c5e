#pragma once

#include "crosscheck/grammar/values.hpp"

namespace crosscheck::grammar {

// At the end of its scope. `letters` is how often its symbol has stood within a longer word.
bool holds(const Structure& structure, const Values& values, std::size_t letters);

}  // namespace crosscheck::grammar
