// Shrinking moves that change many numbers together.
#include <algorithm>

#include "crosscheck/text/lists.hpp"
#include "problems/fishing/motion.hpp"
#include "problems/fishing/problem.hpp"

namespace crosscheck::fishing {
namespace {

Input with_ranks_for_sizes(Input input) {
  auto by_size = mapped(input.sharks, [](Shark& shark) { return &shark; });
  std::ranges::sort(by_size, {}, &Shark::size);
  int rank = 0;
  for (Shark* shark : by_size) shark->size = ++rank;
  return input;
}

// Takes out a row or a column, with the sharks on it.
Input without_line(Input input, int Input::* length, int Shark::* coordinate, int line) {
  --(input.*length);
  std::erase_if(input.sharks, [&](const Shark& shark) { return shark.*coordinate == line; });
  for (Shark& shark : input.sharks) {
    if (shark.*coordinate > line) --(shark.*coordinate);
  }
  return input;
}

Input reduced(Input input) {
  for (Shark& shark : input.sharks) shark.speed %= period(input, shark);
  return input;
}

}  // namespace

void Fishing::reshape(const Input& input, const Offer& offer) {
  if (offer(with_ranks_for_sizes(input)) || offer(slowed(input)) || offer(reduced(input))) return;
  for (int column = input.columns; column >= 1; --column) {
    if (offer(without_line(input, &Input::columns, &Shark::column, column))) return;
  }
  for (int row = input.rows; row >= 1; --row) {
    if (offer(without_line(input, &Input::rows, &Shark::row, row))) return;
  }
}

}  // namespace crosscheck::fishing
