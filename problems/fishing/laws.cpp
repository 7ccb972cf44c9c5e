#include <algorithm>

#include "problems/fishing/motion.hpp"
#include "problems/fishing/problem.hpp"

namespace crosscheck::fishing {
namespace {

using Case = std::optional<Fishing::Law::Case>;

Case reorder_lines(Input input, const Outcome& outcome, Choices& choices) {
  if (input.sharks.size() < 2) return std::nullopt;
  choices.shuffle(input.sharks);
  return {{input, outcome}};
}

Case add_periods(Input input, const Outcome& outcome, Choices& choices) {
  if (input.sharks.empty()) return std::nullopt;
  for (Shark& shark : input.sharks) {
    const int lap = period(input, shark);
    shark.speed %= lap;
    shark.speed += lap * choices.skewed(0, (max_speed - shark.speed) / lap);
  }
  return {{input, outcome}};
}

Case resize_in_order(Input input, Outcome outcome, Choices& choices) {
  if (input.sharks.empty()) return std::nullopt;
  std::vector<Shark> by_size = input.sharks;
  std::ranges::sort(by_size, {}, &Shark::size);
  std::vector<int> resized(by_size.back().size + 1);
  int size = 0;
  int left = static_cast<int>(by_size.size());
  for (const Shark& shark : by_size) {
    size += choices.pick(1, (largest_size - size) / left--);
    resized[shark.size] = size;
  }
  for (Shark& shark : input.sharks) shark.size = resized[shark.size];
  for (int& caught : outcome.catches) caught = resized.at(caught);
  return {{input, outcome}};
}

}  // namespace

std::vector<Fishing::Law> Fishing::laws() {
  return {{"reordering lines", reorder_lines},
          {"adding periods to speeds", add_periods},
          {"resizing in order", resize_in_order}};
}

}  // namespace crosscheck::fishing
