// The operands of the solvers' comparisons. libFuzzer has hooks for these too, but they serve only
// its own mutator, and cost most of the speed. The linker puts ours in their place.
#pragma once

#include <optional>

#include "crosscheck/format/hint.hpp"

namespace crosscheck {

// Forgets those so far. Unless it `listens`, the next are not kept.
void begin_operands(bool listens);
// One of those since, and mostly one with a large constant.
std::optional<Hint> any_operands(Choices& choices);

}  // namespace crosscheck
