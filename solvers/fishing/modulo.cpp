// Moves in closed form: a line, there and back, unfolds into a circle of one period.
#include "solvers/fishing/simulation.hpp"
#include "solvers/fishing/solvers.hpp"

namespace crosscheck::fishing::modulo {
namespace {

void swim(int& position, bool& forward, int speed, int length) {
  const int period = period_of(length);
  const int phase = ((forward ? position : period - position) + speed) % period;
  forward = phase < length;
  position = forward ? phase : period - phase;
}

}  // namespace

Outcome solve(const Input& input) { return simulate<swim>(input); }

void move(Input& input, int seconds) { move_freely<swim>(input, seconds); }

}  // namespace crosscheck::fishing::modulo
