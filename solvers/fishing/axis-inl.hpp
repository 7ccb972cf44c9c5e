// All rows or all columns, with the cells that their sharks have taken.
//
// Highway includes this once for each instruction set, hence the toggling guard.
#if defined(CROSSCHECK_FISHING_AXIS) == defined(HWY_TARGET_TOGGLE)
#ifdef CROSSCHECK_FISHING_AXIS
#undef CROSSCHECK_FISHING_AXIS
#else
#define CROSSCHECK_FISHING_AXIS
#endif

#include <hwy/highway.h>

#include <numeric>
#include <span>

#include "solvers/fishing/line-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace crosscheck::fishing::tuned::HWY_NAMESPACE {

// For each line, the cells on which sharks have to fight.
class Fights {
 public:
  Cells& on(int line) { return cells_[line]; }

  // Calls `settle`, which takes a cell off, until those of these lines have none left. The lines
  // take turns, since a loop over one line's cells would end at a point that cannot be predicted.
  template <typename Settle>
  HWY_INLINE void settle_all(std::span<const std::uint8_t> lines, const Settle& settle) {
    std::array<std::uint8_t, max_side> waiting;
    std::size_t left = 0;
    for (const int line : lines) {
      waiting[left] = line;
      left += static_cast<std::size_t>(cells_[line].any());
    }
    while (left > 0) {
      for (const int line : std::span(waiting).first(std::exchange(left, 0))) {
        Cells cells = cells_[line];
        settle(line, cells);
        cells_[line] = cells;
        waiting[left] = line;
        left += static_cast<std::size_t>(cells.any());
      }
    }
  }

 private:
  std::array<Cells, max_side> cells_;
};

class Axis {
 public:
  // `side` is at least the count and the length of the lines.
  void clear(int count, int length, int side) {
    for (int i = 0; i < count; ++i) lines_[i].clear(length);
    std::fill_n(taken_.begin(), side, Cells{});
    std::iota(live_.begin(), live_.begin() + count, 0);
    live_count_ = count;
  }

  Line& operator[](int line) { return lines_[line]; }

  // These three are as the last `swim` left them.
  const Board& taken() const { return taken_; }
  // The lines that have sharks, in order.
  std::span<const std::uint8_t> live() const { return std::span(live_).first(live_count_); }
  std::size_t sharks() const { return sharks_; }

  // One second, after which no two sharks of a line share a cell.
  void swim(Fights& fights, std::array<Marks, max_side>& marks) {
    std::size_t kept = 0;
    std::size_t sharks = 0;
    for (const int line : live()) {
      lines_[line].move(marks[line]);
      taken_[line] = {};
      live_[kept] = line;
      kept += static_cast<std::size_t>(lines_[line].sharks() > 0);
      sharks += lines_[line].sharks();
    }
    live_count_ = kept;
    sharks_ = sharks;
    for (const int line : live()) lines_[line].count(marks[line], taken_[line], fights.on(line));
    fights.settle_all(live(),
                      [&](int line, Cells& cells) HWY_ATTR { lines_[line].settle_one(cells); });
  }

 private:
  std::array<Line, max_side> lines_;
  Board taken_;
  std::array<std::uint8_t, max_side> live_;
  std::size_t live_count_;
  std::size_t sharks_;
};

}  // namespace crosscheck::fishing::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
