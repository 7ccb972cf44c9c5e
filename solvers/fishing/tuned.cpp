// Each row and each column keeps the sharks that swim along it, and works out its taken cells as
// bits, a vector of sharks at a time. A fight shows as a carry among one line's bits, or as a bit
// that a row and a column both have. Only then is a shark looked up, and each such look kills one.
#include "solvers/instruction_sets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/fishing/tuned.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <algorithm>
#include <span>

#include "solvers/fishing/axis-inl.hpp"
#include "solvers/fishing/preconditions.hpp"
#include "solvers/fishing/simulation.hpp"
#include "solvers/fishing/solvers.hpp"

HWY_BEFORE_NAMESPACE();
namespace crosscheck::fishing::tuned::HWY_NAMESPACE {

// Puts a shark on its line, where it would have been a second before the start.
class Release {
 public:
  explicit Release(const Input& input)
      : periods_{period_of(input.columns), period_of(input.rows)},
        reciprocals_{(1 << precision) / periods_[0] + 1, (1 << precision) / periods_[1] + 1} {}

  HWY_INLINE void operator()(const Shark& shark, Line& line) const {
    const bool vertical = is_vertical(shark.direction);
    const int period = periods_[vertical];
    const int speed = shark.speed - (shark.speed * reciprocals_[vertical] >> precision) * period;
    const int lag = pick(is_forward(shark.direction), period - speed, speed);
    const int phase = pick(vertical, shark.row, shark.column) - 1 + lag;
    line.add(pick(phase >= period, phase - period, phase), lag, shark.size);
  }

 private:
  // Enough to divide any legal speed exactly.
  static constexpr int precision = 20;

  std::array<int, 2> periods_;
  std::array<int, 2> reciprocals_;
};

class Sea {
 public:
  explicit Sea(const Input& input)
      : columns_(input.columns),
        side_(static_cast<int>(std::bit_ceil<unsigned>(std::max(input.rows, input.columns)))) {
    across().clear(input.rows, input.columns, side_);
    down().clear(input.columns, input.rows, side_);
    const Release release(input);
    for (const Shark& shark : input.sharks) {
      const bool vertical = is_vertical(shark.direction);
      release(shark, axes_[vertical][pick(vertical, shark.column, shark.row) - 1]);
    }
  }

  Outcome fish() {
    Outcome outcome{std::vector<int>(columns_)};
    for (int column = 0; column < columns_; ++column) {
      for (Axis& axis : axes_) axis.swim(fights_, marks_);
      if (across().sharks() + down().sharks() == 0) break;
      if (across().sharks() > 0) settle_crossings();
      outcome.catches[column] = catch_topmost(column);
    }
    return outcome;
  }

 private:
  Axis& across() { return axes_[0]; }
  Axis& down() { return axes_[1]; }

  HWY_INLINE void fight(int row, int column) {
    const int first = across()[row].sharks_at(column).first();
    const int second = down()[column].sharks_at(row).first();
    const bool second_loses = down()[column].size(second) < across()[row].size(first);
    axes_[second_loses][pick(second_loses, column, row)].remove(pick(second_loses, second, first));
  }

  void settle_crossings() {
    // A few sharks do not pay for turning the whole board.
    if (down().sharks() <= static_cast<std::size_t>(side_ / 2)) return settle_few_crossings();
    Board by_row;
    std::copy_n(down().taken().begin(), side_, by_row.begin());
    transpose(by_row, side_);
    for (const int row : across().live()) fights_.on(row) = across().taken()[row] & by_row[row];
    fights_.settle_all(across().live(),
                       [&](int row, Cells& cells) HWY_ATTR { fight(row, cells.take()); });
  }

  void settle_few_crossings() {
    for (const int column : down().live()) {
      for (Cells rows = down().taken()[column]; rows.any();) {
        const int row = rows.take();
        if (across().taken()[row].has(column)) fight(row, column);
      }
    }
  }

  int catch_topmost(int column) {
    int top = down().taken()[column].least();
    for (const int row : across().live()) {
      if (row >= top) break;
      if (across().taken()[row].has(column)) top = row;
    }
    if (top >= max_side) return 0;
    // If both axes had a shark there, only one has it now.
    const bool is_across = across()[top].sharks_at(column).any();
    Line& line = is_across ? across()[top] : down()[column];
    const int shark = line.sharks_at(is_across ? column : top).first();
    const int size = line.size(shark);
    line.remove(shark);
    return size;
  }

  std::array<Axis, 2> axes_;
  std::array<Marks, max_side> marks_;
  Fights fights_;
  int columns_;
  int side_;
};

Outcome solve(const Input& input) {
  assert_valid(input);
  return Sea(input).fish();
}

// Lines do not care whose sharks they move, so these go a run of one axis at a time.
void move(Input& input, int seconds) {
  assert_in_range(input);
  const Release release(input);
  for (std::span<Shark> rest = input.sharks; !rest.empty();) {
    const bool vertical = is_vertical(rest[0].direction);
    Line line;
    line.clear(vertical ? input.rows : input.columns);
    int count = 0;
    for (const Shark& shark : rest.first(std::min<std::size_t>(rest.size(), max_side))) {
      if (is_vertical(shark.direction) != vertical) break;
      release(shark, line);
      ++count;
    }
    Marks marks;
    for (int second = 0; second <= seconds; ++second) line.move(marks);
    for (int i = 0; i < count; ++i) (vertical ? rest[i].row : rest[i].column) = line.cell(i) + 1;
    rest = rest.subspan(count);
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
