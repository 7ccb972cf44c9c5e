// How an input's lines are laid out, such as "a line with n and m, a row of n, and m lines of 3".
#pragma once

#include <functional>

#include "crosscheck/text/tokens.hpp"

namespace crosscheck {

// How many there are of something.
struct Extent {
  enum class Kind : std::uint8_t {
    // Always `offset`.
    fixed,
    // `factor` times a number that was read, plus `offset`.
    counted,
    // As many as come.
    open
  };

  Kind kind = Kind::fixed;
  int offset = 1;
  int factor = 1;
  // Where that number stands.
  std::size_t part = 0;
  std::size_t field = 0;

  bool is_counted() const { return kind == Kind::counted; }
  bool is_fixed() const { return kind == Kind::fixed; }
  bool is_counted_by(const auto& number) const {
    return is_counted() && part == number.part && field == number.field;
  }
};

inline constexpr Extent open_extent{Extent::Kind::open};

// One line, or a block of lines that are alike. A line is some fields, and then a row.
struct Part {
  Extent lines = {};
  std::size_t fields = 0;
  Extent row = {Extent::Kind::fixed, 0};
  // The first word of a line says which fields follow, as in a list of queries.
  bool has_kinds = false;

  bool is_counted_by(const auto& number) const {
    return lines.is_counted_by(number) || row.is_counted_by(number);
  }
};

struct Outline {
  std::vector<Part> parts;
  // The parts from this one on make one case, and come `cases` times.
  std::size_t first_of_case = 0;
  Extent cases = {};
  // A last line, such as "0 0", ends an open list. It counts as one more part.
  bool has_end_mark = false;
};

// Hears each line in turn, with its part and its place in that. It may end the walk with false.
using LineVisitor = std::function<bool(std::size_t line, std::size_t part, std::size_t place)>;

// Whether the lines have this outline.
bool walk(const Outline& outline, const Lines& lines, const LineVisitor& visit = {});

using OutlineFilter = std::function<bool(const Outline&)>;

// Those that the lines have, the likeliest first. The last fits any text, and needs no filter's
// approval.
std::vector<Outline> outlines_of(const Lines& lines, const OutlineFilter& will_do = {});

}  // namespace crosscheck
