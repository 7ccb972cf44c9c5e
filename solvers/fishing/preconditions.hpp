#pragma once

#include <bitset>
#include <cassert>

#include "problems/fishing/types.hpp"

namespace crosscheck::fishing {

// `move` lets sharks share a cell, so its result may be moved again.
inline void assert_in_range([[maybe_unused]] const Input& input) {
#ifndef NDEBUG
  assert(min_side <= input.rows && input.rows <= max_side);
  assert(min_side <= input.columns && input.columns <= max_side);
  assert(input.sharks.size() <= max_sharks);
  for (const Shark& shark : input.sharks) {
    assert(1 <= shark.row && shark.row <= input.rows);
    assert(1 <= shark.column && shark.column <= input.columns);
    assert(0 <= shark.speed && shark.speed <= max_speed);
    assert(Direction::up <= shark.direction && shark.direction <= Direction::left);
    assert(1 <= shark.size && shark.size <= largest_size);
  }
#endif
}

inline void assert_valid([[maybe_unused]] const Input& input) {
#ifndef NDEBUG
  assert_in_range(input);
  std::bitset<max_sharks> cell_is_taken;
  std::bitset<largest_size> size_is_taken;
  for (const Shark& shark : input.sharks) {
    const int cell = (shark.row - 1) * input.columns + shark.column - 1;
    assert(!cell_is_taken[cell] && !size_is_taken[shark.size - 1]);
    cell_is_taken[cell] = size_is_taken[shark.size - 1] = true;
  }
#endif
}

}  // namespace crosscheck::fishing
