#include "reference/fishing/reference.hpp"

#include <algorithm>
#include <tuple>

namespace crosscheck::fishing::reference {
namespace {

int catch_topmost(std::vector<Shark>& sharks, int column) {
  auto topmost = sharks.end();
  for (auto shark = sharks.begin(); shark != sharks.end(); ++shark) {
    if (shark->column == column && (topmost == sharks.end() || shark->row < topmost->row)) {
      topmost = shark;
    }
  }
  if (topmost == sharks.end()) return 0;
  const int size = topmost->size;
  sharks.erase(topmost);
  return size;
}

// Lines the sharks up cell by cell, largest first, and keeps the first on each cell.
std::vector<Meal> eat(std::vector<Shark>& sharks) {
  std::ranges::sort(sharks, [](const Shark& a, const Shark& b) {
    return std::tie(a.row, a.column, b.size) < std::tie(b.row, b.column, a.size);
  });
  std::vector<Meal> meals;
  std::size_t kept = 0;
  for (const Shark shark : sharks) {
    if (kept > 0 && sharks[kept - 1].row == shark.row && sharks[kept - 1].column == shark.column) {
      meals.push_back({sharks[kept - 1], shark});
    } else {
      sharks[kept++] = shark;
    }
  }
  sharks.resize(kept);
  return meals;
}

}  // namespace

Shark swim(Shark shark, int steps, int rows, int columns) {
  using enum Direction;
  int down_by = shark.direction == down ? 1 : shark.direction == up ? -1 : 0;
  int right_by = shark.direction == right ? 1 : shark.direction == left ? -1 : 0;
  for (int step = 0; step < steps; ++step) {
    const int row = shark.row + down_by;
    const int column = shark.column + right_by;
    if (row < 1 || row > rows || column < 1 || column > columns) [[unlikely]] {
      down_by = -down_by;
      right_by = -right_by;
    }
    shark.row += down_by;
    shark.column += right_by;
  }
  shark.direction = down_by == 1 ? down : down_by == -1 ? up : right_by == 1 ? right : left;
  return shark;
}

Outcome solve(const Input& input, const Observer& observer) {
  std::vector<Shark> sharks = input.sharks;
  Outcome outcome;
  for (int column = 1; column <= input.columns; ++column) {
    Second second{column, observer ? sharks : std::vector<Shark>{}, 0, {}};
    second.caught = catch_topmost(sharks, column);
    for (Shark& shark : sharks) shark = swim(shark, shark.speed, input.rows, input.columns);
    second.meals = eat(sharks);
    outcome.catches.push_back(second.caught);
    if (observer) observer(second);
  }
  return outcome;
}

}  // namespace crosscheck::fishing::reference
