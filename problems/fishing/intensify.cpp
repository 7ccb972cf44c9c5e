// An edit for the search for slow inputs. Sharks cost time only while they live, and no change to a
// single number keeps a whole board of them apart.
#include <array>
#include <bitset>

#include "problems/fishing/motion.hpp"
#include "problems/fishing/problem.hpp"

namespace crosscheck::fishing {
namespace {

// For each second, the columns of one row that are taken.
using Timetable = std::array<std::bitset<max_side + 1>, max_side>;

bool book(Timetable& taken, const Input& board, const Shark& shark) {
  for (int second = 0; second < board.columns; ++second) {
    if (taken[second][coordinate_after(board, shark, second)]) return false;
  }
  for (int second = 0; second < board.columns; ++second) {
    taken[second][coordinate_after(board, shark, second)] = true;
  }
  return true;
}

// No other edit adds a shark, so a climb from a half-empty board would stay on one.
void fill_empty_cells(Input& input) {
  std::array<std::bitset<max_side + 1>, max_side + 1> has_shark;
  std::bitset<largest_size + 1> has_size;
  for (const Shark& shark : input.sharks) {
    has_shark[shark.row][shark.column] = true;
    has_size[shark.size] = true;
  }
  int size = 1;
  for (int row = 1; row <= input.rows; ++row) {
    for (int column = 1; column <= input.columns; ++column) {
      if (has_shark[row][column]) continue;
      while (has_size[size]) ++size;
      input.sharks.push_back({row, column, 0, Direction::right, size++});
    }
  }
}

}  // namespace

// Draws a speed, and fills one row with sharks at that speed that face whichever way meets nobody.
// Those left over take any speed that fits. Most rows of the board then copy that row.
Input Fishing::intensify(Input input, Choices& choices) {
  const int lap = 2 * (input.columns - 1);
  const int favourite = lap - choices.pick(1, choices.pick(1, lap));
  std::vector<Shark> row(input.columns + 1);
  Timetable taken;
  for (const int tries : {2, 2 * lap}) {
    for (int column = 1; column <= input.columns; ++column) {
      for (int i = 0; i < tries && row[column].size == 0; ++i) {
        const Shark shark{1, column, (favourite - i / 2 + lap) % lap,
                          i % 2 == 0 ? Direction::right : Direction::left, 1};
        if (book(taken, input, shark)) row[column] = shark;
      }
    }
  }
  if (choices.one_in(2)) fill_empty_cells(input);
  const int first_row = choices.one_in(4) ? choices.pick(1, input.rows) : 1;
  for (Shark& shark : input.sharks) {
    if (shark.row < first_row || row[shark.column].size == 0) continue;
    shark.speed = row[shark.column].speed;
    shark.direction = row[shark.column].direction;
  }
  return input;
}

}  // namespace crosscheck::fishing
