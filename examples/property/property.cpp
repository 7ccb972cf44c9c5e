#include "problems/snake/arbitrary.hpp"
#include "solvers/snake/solvers.hpp"

using namespace crosscheck::snake;

int main() {
  const bool holds = rc::check("the snake dies within a cell of the board", [](const Input& input) {
    RC_ASSERT(std::abs(tuned::solve(input).x) <= input.limit + 1);
  });
  return holds ? 0 : 1;
}
