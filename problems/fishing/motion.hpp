// Where a shark is going, for the code that builds and edits inputs. No verdict rests on it.
#pragma once

#include <algorithm>

#include "problems/fishing/types.hpp"

namespace crosscheck::fishing {

inline bool swims_vertically(const Shark& shark) { return shark.direction <= Direction::down; }

inline Direction opposite(Direction direction) {
  return static_cast<Direction>(((static_cast<int>(direction) - 1) ^ 1) + 1);
}

inline int period(const Input& board, const Shark& shark) {
  return 2 * ((swims_vertically(shark) ? board.rows : board.columns) - 1);
}

// The shark's row, or its column if it swims sideways, after some seconds.
inline int coordinate_after(const Input& board, const Shark& shark, int seconds) {
  const int lap = period(board, shark);
  const int start = (swims_vertically(shark) ? shark.row : shark.column) - 1;
  const bool growing = shark.direction == Direction::down || shark.direction == Direction::right;
  const int phase = ((growing ? start : lap - start) + shark.speed * seconds) % lap;
  return std::min(phase, lap - phase) + 1;
}

// The same moves, each in as few steps as possible.
inline Input slowed(Input input) {
  for (Shark& shark : input.sharks) {
    const int lap = period(input, shark);
    shark.speed %= lap;
    if (2 * shark.speed <= lap) continue;
    shark.speed = lap - shark.speed;
    shark.direction = opposite(shark.direction);
  }
  return input;
}

}  // namespace crosscheck::fishing
