// Of 10,000 sharks, at most 100 are caught, so a fault at one index seldom shows by chance.
#include <algorithm>
#include <numeric>

#include "problems/fishing/motion.hpp"
#include "problems/fishing/problem.hpp"

namespace crosscheck::fishing {
namespace {

constexpr int caught_at_once = 80;

// The sizes that are caught. This only aims an input, and no verdict rests on it.
std::vector<int> catches_on(const Input& input) {
  std::vector<int> catches;
  std::vector<Shark> alive = input.sharks;
  for (int second = 0; second < input.columns; ++second) {
    const auto cell_of = [&](const Shark& shark) {
      const int moved = coordinate_after(input, shark, second);
      const auto [row, column] =
          swims_vertically(shark) ? std::pair(moved, shark.column) : std::pair(shark.row, moved);
      return (column - 1) * input.rows + row - 1;
    };
    std::vector<int> largest(static_cast<std::size_t>(input.rows) * input.columns);
    for (const Shark& shark : alive) {
      int& size = largest[cell_of(shark)];
      size = std::max(size, shark.size);
    }
    int caught = 0;
    for (int row = 0; row < input.rows && caught == 0; ++row)
      caught = largest[second * input.rows + row];
    if (caught > 0) catches.push_back(caught);
    std::erase_if(alive, [&](const Shark& shark) {
      return shark.size == caught || shark.size != largest[cell_of(shark)];
    });
  }
  return catches;
}

// Few sharks are left after a fight or two, and slow ones keep the reference quick. One in each
// column patrols it, and is large enough to last.
Input wide_board(Choices& choices, int count) {
  Input input{std::clamp((count - 1) / max_side + 1, 8, max_side), max_side, {}};
  std::vector<int> cells(static_cast<std::size_t>(input.rows) * max_side);
  std::iota(cells.begin(), cells.end(), 0);
  choices.shuffle(cells);
  std::vector<bool> is_patrolled(max_side);
  int smallest = 1;
  int largest = largest_size;
  for (int i = 0; i < count; ++i) {
    const int column = cells[i] % max_side;
    const bool patrols = !is_patrolled[column];
    is_patrolled[column] = true;
    input.sharks.push_back({cells[i] / max_side + 1, column + 1, choices.pick(1, 12),
                            static_cast<Direction>(choices.pick(1, patrols ? 2 : 4)),
                            patrols ? largest-- : smallest++});
  }
  choices.shuffle(input.sharks);
  return input;
}

// The order of the lines changes nothing, so the sharks that are caught can be put anywhere.
Input caught_from(Choices& choices, int stop) {
  const int first = stop * caught_at_once;
  while (true) {
    Input input = wide_board(choices, std::min(max_sharks, first + choices.pick(400, 600)));
    const std::vector<int> catches = catches_on(input);
    if (std::ssize(catches) < caught_at_once) continue;
    for (int i = 0; i < caught_at_once; ++i)
      std::swap(input.sharks[first + i],
                *std::ranges::find(input.sharks, catches[catches.size() - 1 - i], &Shark::size));
    return input;
  }
}

}  // namespace

std::vector<Fishing::Tour> Fishing::tours() {
  static_assert(max_sharks % caught_at_once == 0);
  return {{"the shark of every line is caught", max_sharks / caught_at_once, caught_from}};
}

}  // namespace crosscheck::fishing
