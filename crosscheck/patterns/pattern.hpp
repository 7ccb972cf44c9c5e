// A rule for a whole input, which can be written out at any size.
#pragma once

#include <array>

#include "crosscheck/patterns/graph.hpp"
#include "crosscheck/system/json.hpp"

namespace crosscheck::patterns {

// A size is factor * most^(power * scale). Sizes that are powers of each other then stay so at any
// scale, as the vertices and edges of a dense graph do.
struct Size {
  double power = 1;
  double factor = 1;

  auto operator<=>(const Size&) const = default;
};

inline constexpr Size least_size{0, 0};
inline constexpr Size half_size{1, 0.5};
// As many vertices as a complete graph of that many edges has.
inline constexpr Size root_size{0.5, 1.45};

struct Pattern {
  // Both have an item for each slot.
  std::vector<Size> sizes = {};
  std::vector<Series> series = {};
  // These overrule the series.
  std::vector<GraphPattern> graphs = {};
  std::uint64_t seed = 0;

  bool operator==(const Pattern&) const = default;
};

// All sizes are at their most, and all values are the template's own.
Pattern plain_pattern(const InputTemplate& form);
bool is_plain(const Pattern& pattern);

// `uses` are those of some input with the pattern's sizes at this scale. Without them, only the
// sizes are filled in.
Order order_for(const Pattern& pattern, const InputTemplate& form, double scale,
                const std::vector<SlotUse>& uses = {});

// "n = 200,000; a is rising by 1".
std::string words_for(const Pattern& pattern, const std::vector<Slot>& slots,
                      const std::vector<SlotUse>& uses);

Json json_of(const Pattern& pattern);
// Nothing if it is damaged, or is for another template.
std::optional<Pattern> pattern_in(const Json& json, const InputTemplate& form);

}  // namespace crosscheck::patterns
