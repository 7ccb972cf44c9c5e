// How deep an input goes, and how much work it makes.
#include <algorithm>
#include <cstdlib>

#include "problems/snake/path.hpp"
#include "problems/snake/problem.hpp"

namespace crosscheck::snake {
namespace {

const char* kind_of_death(const Input& input, const Outcome& outcome, int survived) {
  const Point cell{outcome.x, outcome.y};
  if (outcome.cause == Cause::wall) return "wall";
  if (cell == Point{}) return "body, at the origin";
  if (std::max(std::abs(cell.x), std::abs(cell.y)) == input.limit) return "body, on the border";
  std::vector<Point> corners = corners_of(input);
  corners.resize(survived);
  return std::ranges::count(corners, cell) > 0 ? "body, at a corner" : "body, across";
}

}  // namespace

std::int64_t Snake::work(const Input& input) { return turns_survived(input, reference(input)); }

std::vector<Fact> Snake::facts(const Input& input, const Outcome& outcome) {
  const int survived = turns_survived(input, outcome);
  std::vector<Fact> facts{
      {"turns survived", survived == max_turns ? "1000" : magnitude_of(survived)},
      {"death", kind_of_death(input, outcome, survived)}};
  const auto bound = [&](bool touched, const char* name) {
    if (touched) facts.push_back({"bounds touched", name});
  };
  const auto any = [&](int steps) {
    return std::ranges::count(input.turns, steps, &Turn::steps) > 0;
  };
  bound(input.limit == 1, "L = 1");
  bound(input.limit == max_limit, "L = 10^8");
  bound(input.turns.empty(), "N = 0");
  bound(input.turns.size() == max_turns, "N = 1000");
  bound(any(1), "t = 1");
  bound(any(max_steps), "t = 2·10^8");
  bound(outcome.second > UINT32_MAX, "answer above 2^32");
  return facts;
}

}  // namespace crosscheck::snake
