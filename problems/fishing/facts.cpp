// How deep an input goes, and how much work it makes.
#include <algorithm>

#include "problems/fishing/motion.hpp"
#include "problems/fishing/problem.hpp"
#include "reference/fishing/reference.hpp"

namespace crosscheck::fishing {

std::int64_t Fishing::work(const Input& input) {
  std::int64_t moves = 0;
  reference::solve(slowed(input), [&](const reference::Second& second) {
    moves += std::ssize(second.before) - (second.caught > 0 ? 1 : 0);
  });
  return moves;
}

std::vector<Fact> Fishing::facts(const Input& input, const Outcome& outcome) {
  std::int64_t eaten = 0;
  reference::solve(slowed(input),
                   [&](const reference::Second& second) { eaten += std::ssize(second.meals); });
  const auto caught = std::ranges::count_if(outcome.catches, [](int size) { return size > 0; });
  std::vector<Fact> facts{{"sharks", magnitude_of(std::ssize(input.sharks))},
                          {"sharks eaten", magnitude_of(eaten)},
                          {"sharks caught", magnitude_of(caught)}};

  const auto bound = [&](bool touched, const char* name) {
    if (touched) facts.push_back({"bounds touched", name});
  };
  const auto any = [&](int Shark::* field, int value) {
    return std::ranges::find(input.sharks, value, field) != input.sharks.end();
  };
  bound(input.rows == min_side, "R = 2");
  bound(input.rows == max_side, "R = 100");
  bound(input.columns == min_side, "C = 2");
  bound(input.columns == max_side, "C = 100");
  bound(input.sharks.empty(), "M = 0");
  bound(input.sharks.size() == max_sharks, "M = 10000");
  bound(any(&Shark::speed, 0), "s = 0");
  bound(any(&Shark::speed, max_speed), "s = 1000");
  bound(any(&Shark::size, 1), "z = 1");
  bound(any(&Shark::size, largest_size), "z = 10000");
  return facts;
}

}  // namespace crosscheck::fishing
