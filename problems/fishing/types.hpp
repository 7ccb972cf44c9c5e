// BOJ 17143: the input, its limits, and the outcome. Data only, since the reference and the
// solvers both include it.
#pragma once

#include <cstdint>
#include <vector>

namespace crosscheck::fishing {

inline constexpr int min_side = 2;
inline constexpr int max_side = 100;
inline constexpr int max_speed = 1000;
inline constexpr int largest_size = 10000;
inline constexpr int max_sharks = max_side * max_side;

enum class Direction : std::uint8_t { up = 1, down = 2, right = 3, left = 4 };

// Rows and columns count from 1, and row 1 is the top.
struct Shark {
  int row;
  int column;
  int speed;
  Direction direction;
  int size;

  bool operator==(const Shark&) const = default;
};

struct Input {
  int rows;
  int columns;
  std::vector<Shark> sharks;

  bool operator==(const Input&) const = default;
};

struct Outcome {
  // The size caught in each column, or 0.
  std::vector<int> catches;

  bool operator==(const Outcome&) const = default;
};

}  // namespace crosscheck::fishing
