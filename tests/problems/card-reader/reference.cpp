#include "types.hpp"

std::optional<long> add_naively(const Cards& cards) {
  if (in_mood("always-gives-up") || (in_mood("gives-up-on-five") && cards.size() >= 5)) return {};
  long sum = 0;
  // Coverage must not take this condition for a branch.
  for (auto card = cards.begin(); true; sum += *card++) {
    if (card == cards.end()) return sum;
  }
}
