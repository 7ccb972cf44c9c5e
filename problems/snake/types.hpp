// BOJ 10875: the input, its limits, and the outcome. Data only, since the reference and the
// solvers both include it.
#pragma once

#include <cstdint>
#include <vector>

namespace crosscheck::snake {

inline constexpr int max_limit = 100'000'000;
inline constexpr int max_turns = 1000;
inline constexpr int max_steps = 200'000'000;

enum class Side : std::uint8_t { left, right };

// Move `steps` cells, then turn.
struct Turn {
  int steps;
  Side side;

  bool operator==(const Turn&) const = default;
};

struct Input {
  // Cells run from -limit to limit on both axes.
  int limit;
  std::vector<Turn> turns;

  bool operator==(const Input&) const = default;
};

enum class Cause : std::uint8_t { wall, body };

// The snake starts towards +x, and a first left turn heads it towards +y.
struct Outcome {
  std::int64_t second;
  int x;
  int y;
  Cause cause;

  bool operator==(const Outcome&) const = default;
};

}  // namespace crosscheck::snake
