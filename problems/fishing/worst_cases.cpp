// A full random board is soon eaten bare, so most of these keep their sharks alive.
#include <array>
#include <numeric>
#include <span>

#include "problems/fishing/motion.hpp"
#include "problems/fishing/problem.hpp"

namespace crosscheck::fishing {
namespace {

// Sets a shark's speed and direction, given its cell.
using Steer = void (*)(Shark&, Choices&);

// A full board, with lines and sizes in random order.
Input board(Choices& choices, int rows, int columns, Steer steer) {
  Input input{rows, columns, {}};
  std::vector<int> sizes(static_cast<std::size_t>(rows) * columns);
  std::iota(sizes.begin(), sizes.end(), 1);
  choices.shuffle(sizes);
  for (int cell = 0; cell < rows * columns; ++cell) {
    Shark shark{cell / columns + 1, cell % columns + 1, 0,
                static_cast<Direction>(choices.pick(1, 4)), sizes[cell]};
    steer(shark, choices);
    input.sharks.push_back(shark);
  }
  choices.shuffle(input.sharks);
  return input;
}

constexpr int lap = 2 * (max_side - 1);

void at_random(Shark& shark, Choices& choices) { shark.speed = choices.pick(0, max_speed); }

void at_rest(Shark& /*shark*/, Choices& /*choices*/) {}

// On a line of 100, two sharks at speed s meet just when their phases sum to a multiple of
// 2 gcd(s, 99). Speed 195 keeps those off the multiples of 3 apart, 189 the rest of those off the
// multiples of 9, and 99 the last twelve. The mean speed is 182 of a possible 197.
void join_convoy(Shark& shark, bool vertical) {
  const int position = (vertical ? shark.row : shark.column) - 1;
  const int divisor = position % 3 != 0 ? 3 : position % 9 != 0 ? 9 : 99;
  shark.speed = lap - divisor;
  shark.direction = vertical ? Direction::down : Direction::right;
  if (position % (2 * divisor) > divisor) shark.direction = opposite(shark.direction);
}

void in_convoy(Shark& shark, Choices& /*choices*/) { join_convoy(shark, false); }

// The same moves at speeds near 1000, for programs that do not reduce them.
void in_unreduced_convoy(Shark& shark, Choices& /*choices*/) {
  join_convoy(shark, true);
  shark.speed += (max_speed - shark.speed) / lap * lap;
}

// Convoys keep to their class of position modulo 3, so rows and columns can share the board. A few
// strays cross them all, and eat or are eaten every second.
void in_mixed_convoy(Shark& shark, Choices& choices) {
  const bool on_third_row = (shark.row - 1) % 3 == 0;
  const bool on_third_column = (shark.column - 1) % 3 == 0;
  join_convoy(shark, on_third_row == on_third_column ? on_third_row : on_third_column);
  if (choices.one_in(50)) shark.speed = choices.pick(1, lap - 1);
}

// Every shark heads for the middle row or the middle column, and 199 for the cell where they cross.
void to_the_middle(Shark& shark, Choices& /*choices*/) {
  constexpr int middle = max_side / 2;
  const bool vertical = shark.column == middle || (swims_vertically(shark) && shark.row != middle);
  shark.direction = vertical ? Direction::down : Direction::right;
  shark.speed = (middle - (vertical ? shark.row : shark.column) + lap) % lap;
}

// Each four cells that mirror each other hold sharks that stand still, or that swap places along
// one axis. Nobody is eaten, and every line has speeds of both parities, in groups of uneven size.
Input checkered(Choices& choices) {
  Input input = board(choices, max_side, max_side, at_rest);
  std::vector<int> kinds(max_sharks);
  for (int& kind : kinds) kind = choices.pick(0, 3);
  const auto folded = [](int place) { return std::min(place - 1, max_side - place); };
  for (Shark& shark : input.sharks) {
    const int kind = kinds[folded(shark.row) * max_side + folded(shark.column)];
    shark.speed = kind % 2 * (max_side - 1);
    shark.direction = kind < 2 ? Direction::right : Direction::down;
  }
  return input;
}

void at_rest_in_its_row(Shark& shark, Choices& /*choices*/) { shark.direction = Direction::right; }

// In each row the largest shark walks along and eats the others, which keep out of each other's
// way. So there are many sharks to move, and nearly every row has a fight every second.
Input harvest(Input input) {
  std::array<Shark*, max_side + 1> largest{};
  for (Shark& shark : input.sharks) {
    Shark*& eater = largest[shark.row];
    if (eater == nullptr || eater->size < shark.size) eater = &shark;
  }
  for (Shark* eater : std::span(largest).subspan(1)) {
    eater->speed = 1;
    eater->direction = eater->column <= max_side / 2 ? Direction::right : Direction::left;
  }
  return input;
}

Fishing::WorstCase full(const char* name, int rows, int columns, Steer steer, int least_moves) {
  return {name, [=](Choices& choices) { return board(choices, rows, columns, steer); },
          least_moves};
}

// Speed n - 1 mirrors a line of n cells, so nobody is eaten on a board of any size.
Input mirrored(Choices& choices, int rows, int columns, int count) {
  Input input = board(choices, rows, columns, at_rest);
  input.sharks.resize(count);
  for (Shark& shark : input.sharks) {
    shark.direction = choices.one_of({Direction::left, Direction::right});
    shark.speed = columns - 1;
  }
  return input;
}

}  // namespace

std::vector<Fishing::WorstCase> Fishing::worst_cases() {
  // 10,000 sharks for 100 seconds, less one more caught each second.
  constexpr int nobody_eaten = 994'950;
  return {
      full("convoy", max_side, max_side, in_convoy, nobody_eaten),
      full("convoy-unreduced", max_side, max_side, in_unreduced_convoy, nobody_eaten),
      full("mixed", max_side, max_side, in_mixed_convoy, 750'000),
      full("still", max_side, max_side, at_rest, nobody_eaten),
      full("random", max_side, max_side, at_random, 70'000),
      full("pile-up", max_side, max_side, to_the_middle, 12'000),
      {"harvest",
       [](Choices& choices) {
         return harvest(board(choices, max_side, max_side, at_rest_in_its_row));
       },
       500'000},
      {"harvest-across",
       [](Choices& choices) { return harvest(board(choices, max_side, max_side, at_rest)); },
       500'000},
      {"checkered", checkered, nobody_eaten},
      {"harvest-checkered", [](Choices& choices) { return harvest(checkered(choices)); }, 500'000},
      full("thin-2x100", min_side, max_side, in_convoy, 14'950),
      full("thin-100x2", max_side, min_side, in_unreduced_convoy, 397),
  };
}

std::vector<Fishing::Growth> Fishing::growth() {
  const std::vector<int> sides{6, 12, 25, 50, 100};
  return {
      {"R", sides, [](Choices& c, int rows) { return mirrored(c, rows, 100, rows * 100); }},
      {"C", sides,
       [](Choices& c, int columns) { return mirrored(c, 100, columns, columns * 100); }},
      {"M",
       {625, 1250, 2500, 5000, 10000},
       [](Choices& c, int count) { return mirrored(c, 100, 100, count); }},
  };
}

}  // namespace crosscheck::fishing
