// Vector code moves the sharks; scalar code stamps each on a grid of bytes.
// A stamp names only the shark's block, which keeps the grid in the first-level cache.
#include "solvers/instruction_sets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/fishing/tuned.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <algorithm>
#include <cstring>

#include "solvers/fishing/preconditions.hpp"
#include "solvers/fishing/school-inl.hpp"
#include "solvers/fishing/solvers.hpp"

HWY_BEFORE_NAMESPACE();
namespace crosscheck::fishing::tuned::HWY_NAMESPACE {

class Sea {
 public:
  explicit Sea(const Input& input) : school_(input), rows_(input.rows), columns_(input.columns) {}

  Outcome fish() {
    Outcome outcome{std::vector<int>(columns_)};
    clear_grid();
    for (int column = 0; column < columns_ && school_.count() > 0; ++column) {
      const std::size_t clashes = land_all();
      for (std::size_t i = 0; i < clashes; ++i) fight(latecomers_[i]);
      outcome.catches[column] = catch_topmost(column);
      school_.bury();
      clear_stamps();
      school_.move();
    }
    return outcome;
  }

 private:
  static std::uint8_t stamp_of(std::size_t shark) { return shark / block + 1; }

  std::size_t occupant(std::size_t cell) const {
    return school_.find(cell, (grid_[cell] - 1) * block);
  }

  void clear_grid() {
    for (int column = 0, columns = columns_; column < columns; ++column) {
      std::memset(&grid_[cell_at(0, column)], 0, max_side);
    }
  }

  // A few sharks on a wide board do not pay for all of it.
  void clear_stamps() {
    if (school_.count() > 4 * static_cast<std::size_t>(columns_)) {
      clear_grid();
    } else {
      for (std::size_t shark = 0; shark < school_.count(); ++shark) grid_[school_.cell(shark)] = 0;
    }
  }

  // Stamps each cell for the first shark on it, and lists the others. A branch costs least while
  // clashes are rare, so each block goes by the one before it.
  std::size_t land_all() {
    constexpr std::size_t rare = 4;
    const std::size_t count = school_.count();
    std::size_t clashes = 0;
    std::size_t recent = 0;
    for (std::size_t first = 0; first < count; first += block) {
      const std::size_t before = clashes;
      const std::size_t end = std::min(first + block, count);
      clashes = recent < rare && end == first + block ? land_branching(first, clashes)
                                                      : land_branchless(first, end, clashes);
      recent = clashes - before;
    }
    return clashes;
  }

  // Unrolls to four instructions a shark.
  HWY_INLINE std::size_t land_branching(std::size_t first, std::size_t clashes) {
    const std::uint8_t stamp = stamp_of(first);
    std::uint64_t cells = 0;
#pragma GCC unroll 64
    for (std::size_t i = 0; i < block; ++i) {
      cells = i % 4 == 0 ? school_.four_cells(first + i) : cells >> 16;
      std::uint8_t& cell = grid_[static_cast<std::uint16_t>(cells)];
      if (HWY_LIKELY(cell == 0)) {
        cell = stamp;
      } else {
        latecomers_[clashes++] = first + i;
      }
    }
    return clashes;
  }

  HWY_INLINE std::size_t land_branchless(std::size_t first, std::size_t end, std::size_t clashes) {
    const std::uint8_t stamp = stamp_of(first);
    for (std::size_t shark = first; shark < end; ++shark) {
      std::uint8_t& cell = grid_[school_.cell(shark)];
      latecomers_[clashes] = shark;
      clashes += static_cast<std::size_t>(cell != 0);
      // An earlier stamp is never larger, once 0 has wrapped round to 255.
      cell = std::min<std::uint8_t>(cell - 1, stamp - 1) + 1;
    }
    return clashes;
  }

  void fight(std::size_t latecomer) {
    const std::size_t cell = school_.cell(latecomer);
    const std::size_t holder = occupant(cell);
    const std::size_t loser =
        pick(school_.size(latecomer) < school_.size(holder), latecomer, holder);
    school_.kill(loser);
    grid_[cell] = stamp_of(holder ^ latecomer ^ loser);
  }

  int catch_topmost(int column) {
    for (int row = 0; row < rows_; ++row) {
      if (grid_[cell_at(row, column)] == 0) continue;
      const std::size_t shark = occupant(cell_at(row, column));
      grid_[cell_at(row, column)] = 0;
      school_.kill(shark);
      return school_.size(shark);
    }
    return 0;
  }

  // 0 on an empty cell.
  alignas(64) std::array<std::uint8_t, cell_at(0, max_side)> grid_;
  School school_;
  std::array<std::uint16_t, max_sharks> latecomers_;
  int rows_;
  int columns_;
};

Outcome solve(const Input& input) {
  assert_valid(input);
  return Sea(input).fish();
}

void move(Input& input, int seconds) {
  assert_in_range(input);
  School school(input);
  for (int second = 0; second < seconds; ++second) school.move();
  for (std::size_t shark = 0; shark < school.count(); ++shark) {
    const int cell = static_cast<int>(school.cell(shark));
    input.sharks[shark].row = cell % cell_at(0, 1) + 1;
    input.sharks[shark].column = cell / cell_at(0, 1) + 1;
  }
}

}  // namespace crosscheck::fishing::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace crosscheck::fishing::tuned {

Solver built_for(std::string name, std::int64_t targets) {
  return {std::move(name), CROSSCHECK_KERNEL_FOR(targets, solve),
          CROSSCHECK_KERNEL_FOR(targets, move)};
}

Outcome solve(const Input& input) {
  static const auto best = built_for("tuned", supported_targets()).solve;
  return best(input);
}

}  // namespace crosscheck::fishing::tuned
#endif
