// Makes a saved input again, with a generator that may have been edited since.
#pragma once

#include <algorithm>
#include <utility>

#include "crosscheck/draws/script.hpp"

namespace crosscheck {

// An edit gives the sites new names, so the script's tapes are dealt out to them anew. Nothing if
// the generator no longer prints this text.
inline std::optional<Sample> remake(const Generate& generate, Script saved,
                                    const std::string& text) {
  constexpr std::size_t most_sites = 24;
  saved.keeps_log = true;
  std::optional<Sample> made = generate(saved);
  if (made && made->text == text) return made;
  if (saved.rules.empty() || saved.rules.size() > most_sites) return std::nullopt;

  const auto likeness = [&](const Sample& sample) {
    return std::ranges::mismatch(sample.text, text).in2 - text.begin();
  };
  std::map<Site, Rule> unused = std::exchange(saved.rules, {});
  made = generate(saved);
  while (made && made->text != text) {
    const auto next = std::ranges::find_if(
        made->draws, [&](const Draw& draw) { return !made->script.rules.contains(draw.site); });
    if (next == made->draws.end()) return std::nullopt;

    // A tape that fits is used up exactly, and no value of it has to be brought into range.
    std::optional<Sample> best;
    std::pair<bool, std::ptrdiff_t> best_score;
    Site chosen = 0;
    for (const auto& [old_site, rule] : unused) {
      Script script = made->script;
      script.rules[next->site] = rule;
      std::optional<Sample> sample = generate(script);
      if (!sample) continue;
      std::vector<std::int64_t> drawn;
      for (const Draw& draw : sample->draws) {
        if (draw.site == next->site) drawn.push_back(draw.value);
      }
      const std::pair score(drawn == rule.tape, likeness(*sample));
      if (best && score <= best_score) continue;
      best = std::move(sample);
      best_score = score;
      chosen = old_site;
    }
    unused.erase(chosen);
    made = std::move(best);
  }
  return made;
}

}  // namespace crosscheck
