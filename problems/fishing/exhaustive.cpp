#include <fmt/format.h>

#include "problems/fishing/motion.hpp"
#include "problems/fishing/problem.hpp"
#include "reference/fishing/reference.hpp"
#include "solvers/fishing/solvers.hpp"

namespace crosscheck::fishing {
namespace {

// The sizes are 1 to M in any order, and the lines are in the order of their cells.
Fishing::Scope scope(int side, int sharks, int speed) {
  return {fmt::format("R, C ≤ {}, M ≤ {}, s ≤ {}", side, sharks, speed), [=](Choices& choices) {
            const int count = choices.pick(0, sharks);
            Input input{choices.pick(min_side, side), choices.pick(min_side, side), {}};
            input.sharks.reserve(count);
            for (int i = 0, cell = -1; i < count; ++i) {
              cell = choices.pick(cell + 1, input.rows * input.columns - count + i);
              input.sharks.push_back({cell / input.columns + 1, cell % input.columns + 1,
                                      choices.pick(0, speed),
                                      static_cast<Direction>(choices.pick(1, 4)), i + 1});
              std::swap(input.sharks[i].size, input.sharks[choices.pick(0, i)].size);
            }
            return input;
          }};
}

// Two lines of `length` sharks that face opposite ways: every position and direction on one axis.
Input two_lines(int length, bool vertical) {
  Input input{vertical ? length : min_side, vertical ? min_side : length, {}};
  for (int line = 1; line <= 2; ++line) {
    for (int position = 1; position <= length; ++position) {
      input.sharks.push_back({vertical ? position : line, vertical ? line : position, 0,
                              static_cast<Direction>(vertical ? line : line + 2),
                              2 * position + line - 2});
    }
  }
  return input;
}

void step_all(Input& input) {
  for (Shark& shark : input.sharks) shark = reference::swim(shark, 1, input.rows, input.columns);
}

bool moves_agree(SweepLog& log, const fishing::Solver& solver, const Input& start,
                 const Input& expected, int seconds) {
  Input moved = start;
  solver.move(moved, seconds);
  for (std::size_t i = 0; i < start.sharks.size(); ++i) {
    const Shark& right = expected.sharks[i];
    const Shark& got = moved.sharks[i];
    if (got.row == right.row && got.column == right.column) continue;
    const auto where = [&](const Shark& shark) {
      return fmt::format("size {} on row {}, column {} after {} s", right.size, shark.row,
                         shark.column, seconds);
    };
    log.fail(Fishing::write(start), where(right), where(got));
    return false;
  }
  return true;
}

// One more step for each further speed keeps the reference cheap. A second move shows whether the
// first left the direction right; beyond one period it would repeat what was seen.
bool sweep_line(SweepLog& log, const std::vector<fishing::Solver>& solvers, Input start) {
  Input once = start;
  Input twice = start;
  for (int speed = 0; speed <= max_speed; ++speed) {
    for (Shark& shark : start.sharks) shark.speed = speed;
    log.begin(Fishing::write(start), start.sharks.size());
    const bool first_lap = speed <= period(start, start.sharks[0]);
    for (const fishing::Solver& solver : solvers) {
      if (solver.move == nullptr || !log.enter(solver.name)) continue;
      if (!moves_agree(log, solver, start, once, 1)) return false;
      if (first_lap && !moves_agree(log, solver, start, twice, 2)) return false;
    }
    step_all(once);
    if (first_lap) {
      step_all(twice);
      step_all(twice);
    }
  }
  return true;
}

Sweep every_move(bool vertical, int longest) {
  const char* line = vertical ? "column" : "row";
  return {fmt::format("every move in a {} of up to {} cells", line, longest), true,
          [=](SweepLog& log, Choices&) {
            const std::vector<fishing::Solver> solvers = fishing::solvers();
            for (int length = min_side; length <= longest; ++length) {
              if (!sweep_line(log, solvers, two_lines(length, vertical))) return;
            }
          }};
}

}  // namespace

std::vector<Fishing::Scope> Fishing::scopes(double depth) {
  if (depth < 0.5) return {scope(3, 2, 4)};
  if (depth < 5) return {scope(4, 2, 6), scope(3, 3, 2)};
  return {scope(5, 2, 8), scope(3, 3, 4)};
}

std::vector<Sweep> Fishing::sweeps(double depth) {
  const int longest = depth < 0.5 ? 20 : max_side;
  return {every_move(false, longest), every_move(true, longest)};
}

}  // namespace crosscheck::fishing
