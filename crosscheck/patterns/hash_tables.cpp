#include <algorithm>
#include <bit>
#include <unordered_set>

#include "crosscheck/patterns/adversaries.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck::patterns {
namespace {

// A key below the table's size lands in the slot of its own number. The slot of 1 is taken by
// another key, and from there each probe goes to 5 * slot + 1, after `run` slots in a row.
Numbers probes_in(std::int64_t size, std::int64_t keys, std::int64_t run, std::int64_t count) {
  Numbers chain{size + 1};
  std::unordered_set<std::int64_t> taken{0, 1};
  for (std::int64_t slot = 1, turns = 0; std::ssize(chain) < keys && turns < size; ++turns) {
    for (std::int64_t next = slot; next < slot + (slot + run <= size ? run : 1); ++next) {
      if (taken.insert(next).second) chain.push_back(next);
    }
    slot = (5 * slot + 1) % size;
  }
  chain.resize(std::min(std::ssize(chain), keys));
  chain.resize(count, 1);
  return chain;
}

}  // namespace

Numbers one_bucket(const Numbers& sizes, std::int64_t rank, std::int64_t high, std::int64_t count) {
  struct Choice {
    std::int64_t size, keys, cost;
  };
  std::vector<Choice> choices;
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    // With too many keys a table grows on, and with too few it never gets here.
    const std::int64_t before = i > 0 ? sizes[i - 1] : 0;
    const std::int64_t keys = std::max<std::int64_t>(
        std::min({high / sizes[i], count, i + 1 < sizes.size() ? sizes[i] : count}), 1);
    choices.push_back({sizes[i], keys, keys > before ? keys * (count - before) : 0});
  }
  const Choice chosen = sorted_by(choices, [](const Choice& one) {
    return -one.cost;
  })[std::min(rank, std::ssize(choices) - 1)];
  Numbers keys(chosen.keys);
  for (std::int64_t i = 0; i < chosen.keys; ++i) keys[i] = (i + 1) * chosen.size;
  return keys;
}

// A dict doubles when it is two thirds full.
Numbers dict_probes(std::int64_t high, std::int64_t count) {
  const auto size = static_cast<std::int64_t>(
      std::bit_floor<std::uint64_t>(std::max<std::int64_t>(std::min(high - 1, count * 3 / 2), 8)));
  return probes_in(size, std::min(size * 2 / 3 - 2, std::max(count / 2, size / 3 + 2)), 1, count);
}

// A set grows when it is three fifths full: fourfold, and later twofold.
Numbers set_probes(std::int64_t high, std::int64_t count) {
  std::int64_t size = 8;
  std::int64_t least = 0;
  for (;;) {
    const std::int64_t full = size * 3 / 5 + 1;
    const std::int64_t next = full > 50'000 ? 2 * size : 4 * size;
    if (next + 1 > high || full > count * 2 / 3) break;
    size = next;
    least = full + 1;
  }
  return probes_in(size, std::min(size * 3 / 5 - 3, std::max(count / 2, least)), 10, count);
}

}  // namespace crosscheck::patterns
