// A partition around one of the least values leaves the rest nearly as they were, so a round of it
// takes constant time to follow.
#include <algorithm>
#include <array>
#include <deque>
#include <numeric>
#include <set>

#include "crosscheck/patterns/adversaries.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck::patterns {
namespace {

struct Model {
  // For the first, second, middle, last but one and last place: whose value comes there.
  std::array<int, 5> moves{0, 1, 2, 3, 4};
  // So many values leave in a round, from the front. A median of three takes two.
  int leaving = 1;
  bool has_least_second = false;
  bool rounds_up = false;
  // It is the greatest values that leave, from the back.
  bool is_mirrored = false;
  // The partition makes new lists, in which the rest keep their order. The middle value leaves.
  bool is_stable = false;
};

// Places, in the order in which they leave.
Numbers departures_in_place(const Model& model, std::int64_t count) {
  Numbers places(count);
  std::iota(places.begin(), places.end(), 0);
  const std::int64_t last = count - 1;
  for (std::int64_t first = 0; last - first >= 5; first += model.leaving) {
    const std::array<std::int64_t, 5> at{
        first, first + 1, (first + last + (model.rounds_up ? 1 : 0)) / 2, last - 1, last};
    std::array<std::int64_t, 5> before{};
    for (int i = 0; i < 5; ++i) before[i] = places[at[i]];
    for (int i = 0; i < 5; ++i) places[at[i]] = before[model.moves[i]];
    if (model.has_least_second) std::swap(places[first], places[first + 1]);
  }
  return places;
}

Numbers departures_in_order(const Model& model, std::int64_t count) {
  std::deque<std::int64_t> front;
  std::deque<std::int64_t> back(count);
  std::iota(back.begin(), back.end(), 0);
  Numbers places;
  while (!back.empty()) {
    const std::size_t middle = (front.size() + back.size() - (model.rounds_up ? 0 : 1)) / 2;
    for (; front.size() < middle; back.pop_front()) front.push_back(back.front());
    for (; front.size() > middle; front.pop_back()) back.push_front(front.back());
    if (model.leaving == 2 && !front.empty()) {
      places.push_back(front.front());
      front.pop_front();
    }
    places.push_back(back.front());
    back.pop_front();
    if (back.empty()) std::swap(front, back);
  }
  return places;
}

Numbers values_for(const Model& model, std::int64_t count) {
  const Numbers places =
      model.is_stable ? departures_in_order(model, count) : departures_in_place(model, count);
  Numbers values(count);
  for (std::int64_t rank = 0; rank < count; ++rank)
    values[places[rank]] = model.is_mirrored ? count - 1 - rank : rank;
  if (model.is_mirrored) std::ranges::reverse(values);
  return values;
}

int intricacy_of(const Model& model) {
  // Few partitions touch the places beside the ends, unless two values leave.
  const std::array<int, 5> weights{2, model.leaving == 2 ? 2 : 9, 2, model.leaving == 2 ? 3 : 9, 2};
  int sum = model.leaving + (model.is_mirrored ? 3 : 0) + (model.has_least_second ? 2 : 0);
  for (int i = 0; i < 5; ++i) sum += model.moves[i] == i ? 0 : weights[i];
  return sum;
}

std::vector<Model> all_models() {
  std::vector<Model> all;
  for (int way = 0; way < 12; ++way) {
    Model model{.leaving = way < 4 ? 1 : 2,
                .has_least_second = way >= 8,
                .rounds_up = way % 2 == 1,
                .is_mirrored = way / 2 % 2 == 1};
    do all.push_back(model);
    while (std::ranges::next_permutation(model.moves).found);
    model.is_stable = true;
    all.push_back(model);
  }
  all = sorted_by(all, intricacy_of);
  std::set<Numbers> seen;
  std::erase_if(all, [&](const Model& one) { return !seen.insert(values_for(one, 41)).second; });
  return all;
}

const std::vector<Model>& models() {
  static const std::vector<Model> all = all_models();
  return all;
}

}  // namespace

std::int64_t quicksort_models() { return std::ssize(models()); }

Numbers worst_for_quicksort(std::int64_t model, std::int64_t count) {
  return values_for(models()[model % quicksort_models()], count);
}

}  // namespace crosscheck::patterns
