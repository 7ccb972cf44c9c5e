// Reduces the speed by the period, then moves cell by cell.
#include "solvers/fishing/simulation.hpp"
#include "solvers/fishing/solvers.hpp"

namespace crosscheck::fishing::stepping {
namespace {

void swim(int& position, bool& forward, int speed, int length) {
  int step = forward ? 1 : -1;
  for (int left = speed % period_of(length); left > 0; --left) {
    if (position + step < 0 || position + step >= length) step = -step;
    position += step;
  }
  forward = step > 0;
}

}  // namespace

Outcome solve(const Input& input) { return simulate<swim>(input); }

void move(Input& input, int seconds) { move_freely<swim>(input, seconds); }

}  // namespace crosscheck::fishing::stepping
