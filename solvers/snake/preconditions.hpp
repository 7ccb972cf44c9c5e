#pragma once

#include <cassert>

#include "problems/snake/types.hpp"

namespace crosscheck::snake {

inline void assert_valid([[maybe_unused]] const Input& input) {
#ifndef NDEBUG
  assert(1 <= input.limit && input.limit <= max_limit);
  assert(input.turns.size() <= max_turns);
  for (const Turn& turn : input.turns) {
    assert(1 <= turn.steps && turn.steps <= max_steps);
    assert(turn.side == Side::left || turn.side == Side::right);
  }
#endif
}

}  // namespace crosscheck::snake
