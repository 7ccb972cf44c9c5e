#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bitset>
#include <numeric>

#include "problems/fishing/problem.hpp"

namespace crosscheck::fishing {
namespace {

// `places` says where each shark's line begins. The last shark repeats an earlier one.
[[noreturn]] void reject_repeat(const Reader& in, const std::vector<Shark>& sharks,
                                const std::vector<std::size_t>& places) {
  const Shark& last = sharks.back();
  const auto first = std::ranges::find_if(sharks, [&](const Shark& shark) {
    return shark.size == last.size || (shark.row == last.row && shark.column == last.column);
  });
  const int line = in.line_of(places[first - sharks.begin()]);
  if (first->size == last.size) {
    in.reject(places.back(),
              fmt::format("z is {}, as on line {}, but no two sharks may have the same size",
                          last.size, line));
  }
  in.reject(places.back(),
            fmt::format("r c is {} {}, as on line {}, but no two sharks may start on the same cell",
                        last.row, last.column, line));
}

}  // namespace

Input Fishing::read(Reader& in) {
  Input input{in.integer("R", min_side, max_side), in.integer("C", min_side, max_side), {}};
  const Reader::Count count = in.count("M", 0, input.rows * input.columns);
  input.sharks.reserve(count.value);
  std::vector<std::size_t> places;
  places.reserve(count.value);
  std::bitset<max_sharks> cells;
  std::bitset<largest_size> sizes;
  in.records(count, [&] {
    Shark& shark = input.sharks.emplace_back();
    shark.row = in.integer("r", 1, input.rows);
    places.push_back(in.place());
    shark.column = in.integer("c", 1, input.columns);
    shark.speed = in.integer("s", 0, max_speed);
    shark.direction = static_cast<Direction>(in.integer("d", 1, 4));
    shark.size = in.integer("z", 1, largest_size);
    const int cell = (shark.row - 1) * input.columns + shark.column - 1;
    if (cells[cell] || sizes[shark.size - 1]) reject_repeat(in, input.sharks, places);
    cells[cell] = true;
    sizes[shark.size - 1] = true;
  });
  return input;
}

std::string Fishing::write(const Input& input) {
  Writer out;
  out.line(input.rows, input.columns, input.sharks.size());
  for (const Shark& shark : input.sharks) {
    out.line(shark.row, shark.column, shark.speed, static_cast<int>(shark.direction), shark.size);
  }
  return out.take();
}

std::string Fishing::answer(const Outcome& outcome) {
  return std::to_string(std::reduce(outcome.catches.begin(), outcome.catches.end(), 0LL));
}

std::string Fishing::describe(const Outcome& outcome) {
  return fmt::format("catches by column: {}", fmt::join(outcome.catches, " "));
}

std::string Fishing::first_difference(const Outcome& expected, const Outcome& got) {
  const auto [right, wrong] = std::ranges::mismatch(expected.catches, got.catches);
  if (right == expected.catches.end() || wrong == got.catches.end()) {
    return fmt::format("The solver gives {} columns, and the board has {}.", got.catches.size(),
                       expected.catches.size());
  }
  const auto name = [](int size) { return size == 0 ? "nothing" : fmt::format("size {}", size); };
  return fmt::format(
      "The catches first differ in column {}: the reference takes {}, and the solver {}.",
      right - expected.catches.begin() + 1, name(*right), name(*wrong));
}

}  // namespace crosscheck::fishing
