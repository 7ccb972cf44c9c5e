#include "crosscheck/draws/changes.hpp"

#include <algorithm>

namespace crosscheck {

Script changed_draws(const Sample& sample, const std::optional<Hint>& hint, Choices& choices) {
  Draws draws = sample.draws;
  const auto any_draw = [&]() -> Draw& { return draws[choices.pick(0, draws.size() - 1)]; };
  if (hint) {
    // A generator often adds 1 to what it draws.
    std::vector<Draw*> likely;
    for (Draw& draw : draws) {
      const __int128 gap = __int128{hint->from} - draw.value;
      if (gap == 0 || gap == 1) likely.push_back(&draw);
    }
    Draw& draw = likely.empty() || choices.one_in(6) ? any_draw()
                                                     : *likely[choices.pick(0, likely.size() - 1)];
    draw.value = hint->applied_to(draw.value, choices);
  }
  for (int left = hint ? 0 : choices.pick(1, 3); left > 0; --left) {
    Draw& draw = any_draw();
    const std::int64_t near = std::clamp(draw.value, INT64_MIN / 2, INT64_MAX / 2);
    draw.value = choices.one_of({draw.low, draw.high, choices.pick(draw.low, draw.high),
                                 any_draw().value, near + choices.pick(-2, 2) * draw.unit});
  }
  Script script = replay_of(sample.script.seed, draws);
  script.most_draws *= 4;
  return script;
}

Script scattered_draws(const Sample& sample, Choices& choices) {
  Draws draws = sample.draws;
  const Site site = draws[choices.pick(0, draws.size() - 1)].site;
  const int width = choices.one_of({2, 9, 99});
  const int stretch = choices.one_of({1, width + 1});
  const bool spares_other_sites = choices.one_in(2);
  std::map<Site, std::size_t> uses;
  for (const Draw& draw : draws) ++uses[draw.site];
  for (Draw& draw : draws) {
    const bool is_alone = uses[draw.site] == 1;
    if (draw.site != site && (spares_other_sites || is_alone)) continue;
    // Stretched, values that differed keep their order.
    const __int128 value = __int128{draw.value} * stretch + choices.pick(0, width) * draw.unit;
    draw.value = static_cast<std::int64_t>(std::clamp<__int128>(value, draw.low, draw.high));
  }
  Script script = replay_of(sample.script.seed, draws);
  script.most_draws *= 4;
  script.otherwise.moves = "u";
  for (auto& [name, rule] : script.rules) rule.moves = "u";
  return script;
}

}  // namespace crosscheck
