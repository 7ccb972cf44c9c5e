// The usual simulation on a grid, which the scalar solvers share. They differ in how a shark moves.
#pragma once

#include <vector>

#include "solvers/fishing/preconditions.hpp"

namespace crosscheck::fishing {

inline bool is_vertical(Direction direction) {
  return direction == Direction::up || direction == Direction::down;
}

// Whether the shark's row or column number is growing.
inline bool is_forward(Direction direction) {
  return direction == Direction::down || direction == Direction::right;
}

inline Direction direction_of(bool vertical, bool forward) {
  if (vertical) return forward ? Direction::down : Direction::up;
  return forward ? Direction::right : Direction::left;
}

// A shark on a line of `length` cells is back in the same state after this many steps.
inline int period_of(int length) { return 2 * (length - 1); }

// Moves a shark along its line. Positions count from 0.
using Swim = void(int& position, bool& forward, int speed, int length);

template <Swim swim>
void move_shark(Shark& shark, int rows, int columns) {
  const bool vertical = is_vertical(shark.direction);
  int& coordinate = vertical ? shark.row : shark.column;
  int position = coordinate - 1;
  bool forward = is_forward(shark.direction);
  swim(position, forward, shark.speed, vertical ? rows : columns);
  coordinate = position + 1;
  shark.direction = direction_of(vertical, forward);
}

template <Swim swim>
void move_freely(Input& input, int seconds) {
  assert_in_range(input);
  for (int second = 0; second < seconds; ++second) {
    for (Shark& shark : input.sharks) move_shark<swim>(shark, input.rows, input.columns);
  }
}

template <Swim swim>
Outcome simulate(const Input& input) {
  assert_valid(input);
  const auto cell = [&](int row, int column) { return (column - 1) * input.rows + row - 1; };
  std::vector<int> largest(static_cast<std::size_t>(input.rows) * input.columns);
  std::vector<Shark> sharks = input.sharks;
  Outcome outcome{std::vector<int>(input.columns)};

  for (int column = 1; column <= input.columns && !sharks.empty(); ++column) {
    for (const Shark& shark : sharks) {
      int& size = largest[cell(shark.row, shark.column)];
      if (shark.size > size) size = shark.size;
    }
    int caught = 0;
    for (int row = 1; row <= input.rows && caught == 0; ++row) caught = largest[cell(row, column)];
    outcome.catches[column - 1] = caught;

    // The largest shark on each cell wipes it, which leaves the grid empty for the next second.
    std::size_t kept = 0;
    for (Shark shark : sharks) {
      int& size = largest[cell(shark.row, shark.column)];
      if (shark.size != size) continue;
      size = 0;
      if (shark.size == caught) continue;
      sharks[kept] = shark;
      move_shark<swim>(sharks[kept++], input.rows, input.columns);
    }
    sharks.resize(kept);
  }
  return outcome;
}

}  // namespace crosscheck::fishing
