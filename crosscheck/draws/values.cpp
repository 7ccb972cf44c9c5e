#include "crosscheck/draws/values.hpp"

#include <algorithm>
#include <numeric>
#include <span>

namespace crosscheck {
namespace {

using Indices = std::vector<std::size_t>;

template <typename Key>
std::vector<Indices> grouped(const Draws& draws, Key key) {
  std::map<std::pair<std::int64_t, std::int64_t>, std::size_t> places;
  std::vector<Indices> groups;
  for (std::size_t i = 0; i < draws.size(); ++i) {
    const std::size_t place = places.try_emplace(key(draws[i]), groups.size()).first->second;
    groups.resize(places.size());
    groups[place].push_back(i);
  }
  return groups;
}

std::vector<Indices> by_site(const Draws& draws) {
  return grouped(draws, [](const Draw& draw) { return std::pair(draw.site, 0); });
}

// An accepted edit may have left fewer draws, so indices past the end are ignored.
template <typename NewValue>
bool offer_with(Best& best, std::span<const std::size_t> indices, NewValue new_value) {
  Draws edited = best.draws();
  bool has_changed = false;
  for (const std::size_t i : indices) {
    if (i >= edited.size()) continue;
    const std::int64_t value = new_value(edited[i]);
    has_changed = std::exchange(edited[i].value, value) != value || has_changed;
  }
  return has_changed && best.offer(edited);
}

std::int64_t moved(std::int64_t value, std::uint64_t by, bool is_up) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(value) + (is_up ? by : -by));
}

// A fault need not survive every step on the way down, so the smallest values get a try each.
bool try_smallest(Best& best, const Indices& indices) {
  if (indices.front() >= best.draws().size()) return true;
  const Draw draw = best.draws()[indices.front()];
  const std::int64_t simplest = best.simplest(draw);
  // With an unknown modulus, the same remainder must be found by trying.
  const bool is_unknown =
      draw.is_raw() && best.mapping_of(draw).period == 0 && best.draws().size() < 100;
  for (std::uint64_t steps = 0; steps <= (is_unknown ? 20 : 3); ++steps) {
    for (const bool is_up : {true, false}) {
      const std::uint64_t by = steps * draw.unit;
      const bool is_nearer =
          by < gap_between(draw.value, simplest) || (is_up && draw.value < simplest);
      const std::uint64_t room = gap_between(simplest, is_up           ? draw.high
                                                       : draw.is_raw() ? 0
                                                                       : draw.low);
      if (is_nearer && by <= room &&
          offer_with(best, indices, [&](const Draw&) { return moved(simplest, by, is_up); }))
        return true;
    }
  }
  return false;
}

// A real number first loses its digits.
void round_off(Best& best, std::span<const std::size_t> indices) {
  for (const std::int64_t finer : {1, 10, 100, 1000}) {
    const auto rounded = [&](const Draw& draw) {
      const std::int64_t step = std::max(draw.grain(), draw.unit / finer);
      return draw.value - draw.value % step;
    };
    if (offer_with(best, indices, rounded)) return;
  }
}

// A sum may have to stay the same.
void pour(Best& best, std::size_t from, std::size_t to) {
  if (std::max(from, to) >= best.draws().size()) return;
  Draws edited = best.draws();
  const std::int64_t simplest = best.simplest(edited[from]);
  const bool is_up = edited[from].value > simplest;
  const std::uint64_t by =
      std::min(gap_between(edited[from].value, simplest),
               gap_between(edited[to].value, is_up ? edited[to].high : edited[to].low));
  edited[from].value = moved(edited[from].value, by, !is_up);
  edited[to].value = moved(edited[to].value, by, is_up);
  if (by > 0) best.offer(edited);
}

}  // namespace

void lower(Best& best, const Indices& indices) {
  for (std::uint64_t step = UINT64_MAX;
       step > 0 && indices.back() < best.draws().size() && !best.is_over();) {
    for (const std::size_t i : indices) {
      const Draw& draw = best.draws()[i];
      step = std::min(step, gap_between(draw.value, best.simplest(draw)) / draw.grain());
    }
    const auto lowered = [&](const Draw& draw) {
      return moved(draw.value, step * draw.grain(), draw.value < best.simplest(draw));
    };
    if (!offer_with(best, indices, lowered)) step /= 2;
  }
}

void lower_by_site(Best& best) {
  const auto simplest = [&](const Draw& draw) { return best.simplest(draw); };
  const auto halved = [&](const Draw& draw) {
    const std::int64_t value = std::midpoint(best.simplest(draw), draw.value);
    return value - value % draw.grain();
  };
  for (const Indices& site : by_site(best.draws())) {
    round_off(best, site);
    for (std::size_t chunk = std::bit_ceil(site.size()); chunk > 1 && !best.is_over(); chunk /= 2) {
      for (std::size_t first = 0; first < site.size(); first += chunk)
        offer_with(best, std::span(site).subspan(first, std::min(chunk, site.size() - first)),
                   simplest);
    }
    while (site.size() > 1 && offer_with(best, site, halved)) {
    }
  }
}

void replace_by_ranks(Best& best) {
  const auto range_of = [&](const Draw& draw) {
    return std::pair(draw.high, best.mapping_of(draw).period);
  };
  const auto is_wide = [](const Draw& draw) { return std::pair(draw.high > 10'000, draw.unit); };
  // Values that are compared with each other often have one range, or at least all have wide ones.
  std::vector<Indices> groups = grouped(best.draws(), range_of);
  for (Indices& wide : grouped(best.draws(), is_wide)) groups.push_back(std::move(wide));
  for (Indices& site : by_site(best.draws())) groups.push_back(std::move(site));
  for (const Indices& group : groups) {
    if (group.size() < 2 || group.back() >= best.draws().size()) continue;
    std::map<std::int64_t, std::int64_t> ranks;
    std::int64_t simplest = INT64_MAX;
    for (const std::size_t i : group) {
      ranks[best.draws()[i].value] = 0;
      simplest = std::min(simplest, best.simplest(best.draws()[i]));
    }
    std::int64_t next = 0;
    for (auto& [value, rank] : ranks) rank = next++;
    const std::int64_t below = std::distance(ranks.begin(), ranks.lower_bound(simplest));
    // Signs may matter, and so may it that no value is 0.
    for (const std::int64_t first : {std::int64_t{0}, std::int64_t{1}, -below, 1 - below}) {
      const auto ranked = [&](const Draw& draw) {
        return simplest + (first + ranks[draw.value]) * draw.unit;
      };
      if (simplest < INT64_MAX / 2 && offer_with(best, group, ranked)) break;
    }
  }
}

void lower_each(Best& best) {
  for (std::size_t i = 0; i < best.draws().size() && !best.is_over(); ++i) {
    if (try_smallest(best, {i})) continue;
    round_off(best, Indices{i});
    lower(best, {i});
  }
}

void lower_together(Best& best) {
  const auto value_of = [](const Draw& draw) { return std::pair(draw.value, draw.unit); };
  for (const Indices& equals : grouped(best.draws(), value_of)) {
    if (equals.size() > 1 && !try_smallest(best, equals)) lower(best, equals);
  }
  for (const Indices& site : by_site(best.draws())) lower(best, site);
  constexpr std::size_t most_for_pairs = 16;
  for (std::size_t i = 0; i < best.draws().size() && best.draws().size() <= most_for_pairs; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      pour(best, j, i);
      lower(best, {j, i});
    }
  }
}

}  // namespace crosscheck
