#include "types.hpp"

std::optional<long> add_naively(const Cards& cards) {
  if (in_mood("always-gives-up") || (in_mood("gives-up-on-five") && cards.size() >= 5)) return {};
  long sum = 0;
  for (const int card : cards) sum += card;
  return sum;
}
