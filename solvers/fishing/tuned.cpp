// The sharks of each axis are moved a vector at a time, and their cells are worked out as bits. A
// fight shows as a carry among one line's bits, or as a bit that a row and a column both have. Only
// then are sharks looked up, and each such look kills one or more.
#include "solvers/instruction_sets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/fishing/tuned.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <algorithm>
#include <span>

#include "solvers/fishing/preconditions.hpp"
#include "solvers/fishing/solvers.hpp"
#include "solvers/fishing/swimming-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace crosscheck::fishing::tuned::HWY_NAMESPACE {

// Each shark where it would have been a second before the start. This has no branch and no
// division, so the compiler makes vectors of it.
void release(const Input& input, Swimmer* __restrict swimmers) {
  // Enough to divide any legal speed exactly.
  constexpr int precision = 20;
  const int across = period_of(input.columns);
  const int down = period_of(input.rows);
  const int over_across = (1 << precision) / across + 1;
  const int over_down = (1 << precision) / down + 1;
  for (const Shark& shark : input.sharks) {
    const bool vertical = is_vertical(shark.direction);
    const int period = vertical ? down : across;
    const int laps = shark.speed * (vertical ? over_down : over_across) >> precision;
    const int speed = shark.speed - laps * period;
    const int back = is_forward(shark.direction) ? period - speed : speed;
    const int swap = (shark.row ^ shark.column) & -static_cast<int>(vertical);
    const int line = (shark.row ^ swap) - 1;
    const int cell = (shark.column ^ swap) - 1;
    const int place = cell + back > period / 2 ? cell + back - period : cell + back;
    const unsigned home =
        2 * Schools::school_of(line, cell, speed) + static_cast<unsigned>(vertical);
    *swimmers++ = {home << 16 | ((back - period / 2) & 255) << 8 | (place & 255)};
  }
}

class Sea {
 public:
  explicit Sea(const Input& input) : side_(std::max(input.rows, input.columns) <= 16 ? 16 : 128) {
    std::array<Swimmer, max_sharks> room;
    release(input, room.data());
    const std::span swimmers = std::span(room).first(input.sharks.size());
    for (Census& census : censuses_) {
      for (Board* board : {&census.taken, &census.surplus})
        std::fill_n(board->begin(), 2 * side_, 0);
    }
    axes_[across].clear(input.rows, input.columns);
    axes_[down].clear(input.columns, input.rows);
    for (const Swimmer one : swimmers) axes_[one.home() % 2].expect(one.home() / 2);
    for (Schools& axis : axes_) axis.make_room();
    const Shark* shark = input.sharks.data();
    for (const Swimmer one : swimmers)
      axes_[one.home() % 2].add(one.home() / 2, one, shark++->size);
  }

  Outcome fish() {
    Outcome outcome{std::vector<int>(axes_[down].lines())};
    for (int column = 0; column < std::ssize(outcome.catches); ++column) {
      for (const int axis : {across, down}) {
        axes_[axis].tidy();
        move_all(axes_[axis]);
        if (take_census(axes_[axis], column, censuses_[axis]))
          settle_lines(axes_[axis], censuses_[axis].surplus);
      }
      if (axes_[across].slots() + axes_[down].slots() == 0) break;
      if (axes_[across].slots() > 0 && axes_[down].slots() > 0) settle_crossings();
      outcome.catches[column] = catch_topmost(column);
    }
    return outcome;
  }

 private:
  static constexpr int across = 0;
  static constexpr int down = 1;

  // Calls `settle`, which takes a cell off a word of `fights`, until none is left. The words take
  // turns, since a loop over one word's cells would end at a point that cannot be predicted.
  template <typename Settle, typename EndRound>
  HWY_INLINE static void in_rounds(Board& fights, unsigned lines, const Settle& settle,
                                   const EndRound& end_round) {
    std::array<std::int32_t, Board().size()> waiting;
    for (std::size_t left = list_words(fights, lines, waiting.data()); left > 0; end_round()) {
      for (const int word : std::span(waiting).first(std::exchange(left, 0))) {
        const std::uint64_t rest = fights[word] = settle(word, fights[word]);
        waiting[left] = word;
        left += static_cast<std::size_t>(rest != 0);
      }
    }
  }

  // The fight on one cell of a word. Returns the surplus that is left.
  template <std::size_t reach>
  HWY_INLINE static std::uint64_t settle_crowd(const Schools& axis, unsigned word,
                                               std::uint64_t surplus, std::uint16_t*& losers) {
    const unsigned first = axis.first_slot(Board::line_of(word));
    const unsigned length = axis.slots_of(Board::line_of(word));
    // Three sharks on a cell carry into the next bit, so the crowd may lie lower.
    unsigned cell = Board::least_cell(word, surplus);
    Slots crowd = slots_at<reach>(axis, first, cell);
    while (crowd.without_first().first() >= length) crowd = slots_at<reach>(axis, first, cell -= 2);
    unsigned winner = first + crowd.first();
    int largest = axis.sizes[winner];
    const auto fight = [&](unsigned slot) {
      const int size = axis.sizes[first + slot];
      *losers++ = pick(size > largest, winner, first + slot);
      winner = pick(size > largest, first + slot, winner);
      largest = std::max(largest, size);
      surplus -= std::uint64_t{1} << cell / 2;
    };
    crowd = crowd.without_first();
    fight(crowd.first());
    crowd.without_first().for_each_below(length, fight);
    return surplus;
  }

  // Losers are removed afterwards, since a look at a line that was just changed has to wait.
  HWY_FLATTEN void settle_lines(Schools& axis, Board& surpluses) {
    std::uint16_t* const losers = losers_[0].data();
    std::uint16_t* end = losers;
    const auto settle = [&](unsigned word, std::uint64_t surplus) HWY_ATTR {
      return axis.slots_of(Board::line_of(word)) <= 64
                 ? settle_crowd<64>(axis, word, surplus, end)
                 : settle_crowd<Schools::max_line>(axis, word, surplus, end);
    };
    in_rounds(surpluses, axis.lines(), settle,
              [&]() HWY_ATTR { axis.remove({losers, std::exchange(end, losers)}); });
  }

  // It is past the line's last slot if no shark is there.
  HWY_INLINE unsigned slot_at(int axis, unsigned line, unsigned cell) const {
    const unsigned first = axes_[axis].first_slot(line);
    const Slots found = slots_at(axes_[axis], first, cell);
    // Where both axes are busy, lines are short, and this saves looking at the rest.
    if (found.low != 0) [[likely]]
      return first + std::countr_zero(found.low);
    return first + 64 + std::countr_zero(found.high);
  }

  HWY_FLATTEN void settle_crossings() {
    Board fights;
    if (!intersect(censuses_[across].taken, censuses_[down].taken, side_, fights)) return;
    std::size_t lost_across = 0;
    std::size_t lost_down = 0;
    const auto settle = [&](unsigned word, std::uint64_t cells) HWY_ATTR {
      const unsigned row = Board::line_of(word);
      const unsigned column = Board::least_cell(word, cells);
      const unsigned in_row = losers_[across][lost_across] = slot_at(across, row, column);
      const unsigned in_column = losers_[down][lost_down] = slot_at(down, column, row);
      const bool row_wins = axes_[across].sizes[in_row] > axes_[down].sizes[in_column];
      lost_across += static_cast<std::size_t>(!row_wins);
      lost_down += static_cast<std::size_t>(row_wins);
      return cells & (cells - 1);
    };
    in_rounds(fights, axes_[across].lines(), settle, [] {});
    axes_[across].remove({losers_[across].data(), lost_across});
    axes_[down].remove({losers_[down].data(), lost_down});
  }

  int catch_topmost(unsigned column) {
    unsigned top = std::min(censuses_[down].taken.least_cell(column), axes_[across].lines());
    for (unsigned row = 0; row < top; ++row) {
      if (censuses_[across].taken.has(row, column)) top = row;
    }
    if (top == axes_[across].lines()) return 0;
    // If both axes had a shark there, only one has it now.
    const unsigned in_row = slot_at(across, top, column);
    const bool is_across = in_row < axes_[across].first_slot(top + 1);
    Schools& axis = axes_[is_across ? across : down];
    const std::uint16_t slot = is_across ? in_row : slot_at(down, column, top);
    const int size = axis.sizes[slot];
    axis.remove({&slot, 1});
    return size;
  }

  std::array<Schools, 2> axes_;
  std::array<Census, 2> censuses_;
  std::array<std::array<std::uint16_t, max_sharks>, 2> losers_;
  // Of the square that the boards cover.
  int side_;
};

Outcome solve(const Input& input) {
  assert_valid(input);
  return Sea(input).fish();
}

void move(Input& input, int seconds) {
  assert_in_range(input);
  std::vector<Swimmer> swimmers(input.sharks.size());
  release(input, swimmers.data());
  for (std::size_t i = 0; i < swimmers.size(); ++i) {
    Shark& shark = input.sharks[i];
    const bool vertical = is_vertical(shark.direction);
    const auto half_period = static_cast<std::int8_t>((vertical ? input.rows : input.columns) - 1);
    Bytes place = hn::Set(bytes, swimmers[i].place());
    for (int second = 0; second <= seconds; ++second)
      place = next_places(place, hn::Set(bytes, swimmers[i].lag()), hn::Set(bytes, half_period));
    (vertical ? shark.row : shark.column) = hn::GetLane(hn::Abs(place)) + 1;
  }
}

}  // namespace crosscheck::fishing::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace crosscheck::fishing::tuned {

Solver built_for(std::string name, std::int64_t targets) {
  return {std::move(name), CROSSCHECK_KERNEL_FOR(targets, solve),
          CROSSCHECK_KERNEL_FOR(targets, move)};
}

Outcome solve(const Input& input) {
  static const auto best = built_for("tuned", supported_targets()).solve;
  return best(input);
}

}  // namespace crosscheck::fishing::tuned
#endif
