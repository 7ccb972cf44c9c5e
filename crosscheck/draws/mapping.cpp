#include "crosscheck/draws/mapping.hpp"

#include <algorithm>

#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

using Tokens = std::vector<std::string_view>;

Tokens only_in(Tokens these, Tokens those) {
  std::ranges::sort(these);
  std::ranges::sort(those);
  Tokens rest;
  std::ranges::set_difference(these, those, std::back_inserter(rest));
  return rest;
}

struct Change {
  std::int64_t from;
  std::int64_t by;
};

// The one number that has changed, wherever sorting has moved it, or else the first.
std::optional<Change> change_between(const std::string& before, const std::string& after) {
  const Tokens olds = tokens_of(before);
  const Tokens news = tokens_of(after);
  Tokens gone = only_in(olds, news);
  Tokens come = only_in(news, olds);
  if (gone.size() != 1 || come.size() != 1) {
    const auto [old_one, new_one] = std::ranges::mismatch(olds, news);
    if (old_one == olds.end() || new_one == news.end()) return std::nullopt;
    gone = {*old_one};
    come = {*new_one};
  }
  const auto from = whole_in(gone[0]);
  const auto to = whole_in(come[0]);
  return from && to ? std::optional(Change{*from, *to - *from}) : std::nullopt;
}

std::optional<Mapping> mapping_of(const Generate& generate, const Sample& sample,
                                  std::size_t index) {
  const Draw& draw = sample.draws[index];
  if (draw.unit != 1 || (draw.low < 0 && !draw.is_raw())) return Mapping{};
  const auto text_with = [&](std::int64_t value) {
    Draws edited = sample.draws;
    edited[index].value = value;
    const std::optional<Sample> made = generate(replay_of(sample.script.seed, edited));
    return made ? made->text : "";
  };
  const std::int64_t lowest = std::max<std::int64_t>(draw.low, 0);
  const std::string first = text_with(lowest);
  const auto step = change_between(first, text_with(lowest + 1));
  if (!step || step->by != 1) return std::nullopt;
  Mapping mapping{step->from < 0 ? lowest - step->from : 0};
  if (!draw.is_raw()) return mapping;

  // The remainder of a large draw leads to a draw with the largest remainder that there is.
  const std::int64_t far = draw.high - 18;
  const auto remainder = change_between(first, text_with(far)).value_or(Change{}).by;
  if (remainder < 0 || remainder >= far) return mapping;
  const auto largest = change_between(first, text_with(far - remainder - 1));
  if (largest && largest->by > 0 && largest->by < far && text_with(largest->by + 1) == first)
    mapping.period = largest->by + 1;
  if (mapping.period > 0) mapping.zero = std::min(mapping.zero, mapping.period - 1);
  return mapping;
}

}  // namespace

Mappings measure_mappings(const Generate& generate, const Sample& sample) {
  // A draw may not show, as when the generator throws it away. The last ones disturb the least.
  constexpr int tries_for_a_site = 2;
  Mappings mappings;
  std::map<Site, int> tries;
  for (std::size_t index = sample.draws.size(); index-- > 0;) {
    const Site site = sample.draws[index].site;
    if (mappings.contains(site) || ++tries[site] > tries_for_a_site) continue;
    if (const auto mapping = mapping_of(generate, sample, index)) mappings[site] = *mapping;
  }
  return mappings;
}

}  // namespace crosscheck
