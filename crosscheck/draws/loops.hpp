// The loops that a size governs, and the edits that take records out of them.
#pragma once

#include <set>

#include "crosscheck/draws/script.hpp"

namespace crosscheck {

class Loops {
 public:
  // `smaller` is what the generator drew when the draw at `size` was lowered by `step`. The sites
  // that then drew less are in its loops.
  Loops(Draws draws, std::size_t size, std::int64_t step, const Draws& smaller);

  // How many things the size counts. 0 if it is no size.
  std::size_t items() const;

  // The ways to read "without these items": from every loop or from one, as rows or as columns of a
  // grid, and with the later items renumbered or not.
  std::vector<Draws> without(std::size_t first, std::size_t count) const;

 private:
  struct Loop {
    // Where each record starts, and where the last ends.
    std::vector<std::size_t> bounds;
    // A row of a grid has several.
    std::size_t records_in_item;

    std::size_t records() const { return bounds.size() - 1; }
    std::size_t items() const { return records() / records_in_item; }
  };
  enum class Reading : std::uint8_t { rows, columns, records };
  using Marks = std::vector<bool>;

  void mark(Marks& marks, const Loop& loop, Reading reading, std::size_t from_end,
            std::size_t count) const;
  Draws unmarked(const Marks& marks, std::size_t lowered_by) const;
  Draws renumbered(Draws draws, std::int64_t above, std::int64_t count) const;

  Draws draws_;
  std::size_t size_;
  std::int64_t step_;
  std::vector<Loop> loops_;
  // Sites that seem to draw the number of an item.
  std::set<Site> indices_;
};

}  // namespace crosscheck
