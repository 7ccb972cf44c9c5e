#include <algorithm>
#include <map>

#include "crosscheck/shrink/passes.hpp"

namespace crosscheck {
namespace {

// The difference of two numbers may not fit in 64 bits.
using Wide = __int128;

std::int64_t narrowed(Wide value) {
  return static_cast<std::int64_t>(std::clamp<Wide>(value, INT64_MIN, INT64_MAX));
}

Wide units_to_goal(const Number& number) {
  return (Wide{std::max(number.value, number.goal)} - std::min(number.value, number.goal)) /
         number.unit;
}

// The one way to lower a number. `accepts` hears ever shorter distances from the goal.
void approach(Wide gap, const Number& number, const std::function<bool(Wide)>& accepts) {
  // A fault need not survive every step on the way down.
  for (Wide near = 0; near < std::min<Wide>(gap, number.near); ++near) {
    if (accepts(near)) return;
  }
  if (number.is_letter) return;
  // A digit less is what counts most.
  const Wide start = number.goal > -5 && number.goal < 5 ? std::abs(number.goal) : 0;
  for (Wide round = 10; round - 1 - start < gap; round *= 10) {
    if (accepts(round - 1 - start)) gap = round - 1 - start;
  }
  // On a long number, the last digits are not worth a run each.
  for (Wide failed = 0; gap - failed > (gap < 10'000 ? 1 : gap / 64);) {
    const Wide middle = failed + (gap - failed) / 2;
    (accepts(middle) ? gap : failed) = middle;
  }
  // But a fault often begins at a round number.
  Wide unit = 1;
  while (unit <= gap / 10) unit *= 10;
  if (gap >= 10'000 && (gap + start) % unit != 0) accepts(gap - (gap + start) % unit);
}

// All move by the step that brings the nearest to its goal, so their differences stay.
void lower_together(Editable& input, const Places& places) {
  std::optional<Number> lead;
  for (const std::size_t place : places) {
    const std::optional<Number> number = input.number_at(place);
    if (!number) return;
    if (!lead || units_to_goal(*number) < units_to_goal(*lead)) lead = number;
  }
  Wide gap = units_to_goal(lead.value());
  approach(gap, *lead, [&](Wide nearer) {
    const bool is_taken = input.offer_changed(places, [&](std::size_t, const Number& number) {
      const Wide step = (gap - nearer) * number.unit;
      return narrowed(number.value + (lead->value < lead->goal ? step : -step));
    });
    if (is_taken) gap = nearer;
    return is_taken;
  });
  // A minus is one more byte.
  if (lead->value < lead->goal) {
    input.offer_changed(places, [](std::size_t, const Number& number) {
      return narrowed(2 * Wide{number.goal} - number.value);
    });
  }
}

// In the order of their first places.
template <typename Key>
std::vector<Places> grouped(Editable& input, const Key& key_of) {
  std::map<decltype(key_of(Number{})), std::size_t> indices;
  std::vector<Places> groups;
  for (std::size_t place = 0; place < input.places(); ++place) {
    const std::optional<Number> number = input.number_at(place);
    if (!number) continue;
    const std::size_t index = indices.try_emplace(key_of(*number), groups.size()).first->second;
    groups.resize(indices.size());
    groups[index].push_back(place);
  }
  return groups;
}

// 907 15 907 becomes 2 1 2, which keeps the order and the ties.
void replace_by_ranks(Editable& input, const Places& places) {
  std::vector<std::int64_t> used;
  std::int64_t goal = INT64_MAX;
  for (const std::size_t place : places) {
    const std::optional<Number> number = input.number_at(place);
    if (!number || number->is_letter || places.size() < 2) return;
    used.push_back(number->value);
    goal = std::min(goal, number->goal);
  }
  std::ranges::sort(used);
  used.erase(std::ranges::unique(used).begin(), used.end());
  const auto rank_of = [&](std::int64_t value) -> std::int64_t {
    return std::ranges::lower_bound(used, value) - used.begin();
  };
  // Signs may matter, and so may it that no value is 0.
  for (const std::int64_t first :
       {std::int64_t{0}, std::int64_t{1}, -rank_of(goal), 1 - rank_of(goal)}) {
    const auto ranked = [&](std::size_t, const Number& number) {
      return narrowed(goal + Wide{first + rank_of(number.value)} * number.unit);
    };
    if (input.offer_changed(places, ranked)) return;
  }
}

void lower_group(Editable& input, const Places& group) {
  const auto to_goal = [&](const Places& places, int more) {
    return input.offer_changed(places, [&](std::size_t, const Number& number) {
      return narrowed(Wide{number.goal} + more * number.unit);
    });
  };
  if (to_goal(group, 0)) return;
  input.round_off(group);
  if (group.size() == 1) return lower_together(input, group);
  if (to_goal(group, 1)) return;
  replace_by_ranks(input, group);
  for (std::size_t parts = 2; parts <= std::min<std::size_t>(8, group.size() / 4); parts *= 2) {
    const auto start_of = [&](std::size_t part) {
      return group.begin() + group.size() * part / parts;
    };
    for (std::size_t part = 0; part < parts; ++part)
      to_goal({start_of(part), start_of(part + 1)}, 0);
  }
  for (const int divisor : {1000, 10, 2}) {
    const auto divided = [&](std::size_t, const Number& number) {
      return number.is_letter ? number.value
                              : narrowed(number.goal + (Wide{number.value} - number.goal) /
                                                           divisor / number.unit * number.unit);
    };
    while (input.offer_changed(group, divided)) {
    }
  }
}

// A sum may have to stay the same.
void pour(Editable& input, std::size_t from, std::size_t to) {
  const std::optional<Number> source = input.number_at(from);
  if (!source) return;
  input.offer_changed({from, to}, [&](std::size_t place, const Number& number) {
    return place == from ? number.goal
                         : narrowed(Wide{number.value} + source->value - source->goal);
  });
}

}  // namespace

void lower_groups(Editable& input, const Smallest& smallest) {
  // Values that are compared with each other often have one range, or at least all have wide ones.
  for (const Places& alike : grouped(input, [](const Number& one) { return one.range; }))
    replace_by_ranks(input, alike);
  for (const Places& alike :
       grouped(input, [](const Number& one) { return std::pair(one.range > 10'000, one.unit); }))
    replace_by_ranks(input, alike);
  for (const Places& group : grouped(input, [](const Number& one) { return one.group; })) {
    if (!smallest.is_over()) lower_group(input, group);
  }
}

void lower_each(Editable& input, const Smallest& smallest) {
  constexpr std::size_t most_places = 600;
  if (input.places() > most_places) return;
  for (const Places& equal :
       grouped(input, [](const Number& one) { return std::pair(one.is_letter, one.value); })) {
    if (equal.size() > 1) lower_together(input, equal);
  }
  // An overflow needs many large values. Once a few could not be lowered, the rest are left alone.
  std::map<std::int64_t, int> misses;
  for (std::size_t place = 0; place < input.places() && !smallest.is_over(); ++place) {
    const std::optional<Number> number = input.number_at(place);
    if (!number || (units_to_goal(*number) > 99 && misses[number->value] >= 6)) continue;
    const std::size_t before = smallest.steps();
    input.round_off({place});
    lower_together(input, {place});
    misses[number->value] = smallest.steps() == before ? misses[number->value] + 1 : 0;
  }
}

void lower_pairs(Editable& input, const Smallest& smallest) {
  constexpr std::size_t most_places = 24;
  for (const Places& group : grouped(input, [](const Number& one) { return one.group; }))
    lower_together(input, group);
  for (std::size_t second = 1;
       input.places() <= most_places && second < input.places() && !smallest.is_over(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      const auto is_long = [&](std::size_t place) {
        return units_to_goal(input.number_at(place).value_or(Number{})) > 8;
      };
      // Single digits cannot get shorter.
      if (!is_long(first) && !is_long(second)) continue;
      pour(input, first, second);
      lower_together(input, {first, second});
    }
  }
}

}  // namespace crosscheck
