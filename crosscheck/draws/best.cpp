#include "crosscheck/draws/best.hpp"

#include <algorithm>

namespace crosscheck {
namespace {

bool is_new(std::unordered_set<std::size_t>& tried, const std::string& text) {
  return tried.insert(std::hash<std::string>{}(text)).second;
}

}  // namespace

Script Best::script_for(const Draws& draws) const {
  Script script = replay_of(sample_.script.seed, draws);
  for (const auto& [site, mapping] : mappings_)
    script.rules.try_emplace(site, script.otherwise).first->second.zero = mapping.zero;
  return script;
}

std::optional<Sample> Best::replay(const Draws& draws) const {
  return generate_(script_for(draws));
}

bool Best::offer(const Draws& draws) { return !is_over() && offer(script_for(draws)); }

bool Best::offer(const Script& script) {
  if (is_over() || !is_new(tried_scripts_, text_of(script))) return false;
  std::optional<Sample> made = generate_(script);
  if (!made) return false;
  const std::string& text = made->text;
  const bool is_simpler =
      text.size() != sample_.text.size() ? text.size() < sample_.text.size() : text < sample_.text;
  const bool wins = text == sample_.text
                        ? has_simpler_draws(*made)
                        : is_simpler && is_new(tried_texts_, text) && fails_(*made);
  if (wins) sample_ = *std::move(made);
  return wins;
}

bool Best::has_simpler_draws(const Sample& other) const {
  if (other.draws.size() != draws().size())
    return draws().empty() || other.draws.size() < draws().size();
  const auto weight = [&](const Draw& draw) { return gap_between(draw.value, simplest(draw)); };
  return std::ranges::lexicographical_compare(other.draws, draws(), {}, weight, weight);
}

void Best::measure() {
  const Generate while_there_is_time = [&](const Script& script) {
    return is_over() ? std::nullopt : generate_(script);
  };
  for (const auto& [site, mapping] : measure_mappings(while_there_is_time, sample_))
    mappings_[site] = mapping;

  // A raw draw is easier to edit as the remainder that the generator makes of it.
  for (const auto& [site, mapping] : mappings_) {
    if (mapping.period == 0) continue;
    Script script = script_for(draws());
    for (std::int64_t& value : script.rules[site].tape)
      value = static_cast<std::int64_t>(static_cast<std::uint64_t>(value) % mapping.period);
    if (auto made = while_there_is_time(script); made && made->text == sample_.text)
      sample_ = *std::move(made);
  }
}

Mapping Best::mapping_of(const Draw& draw) const {
  const auto found = mappings_.find(draw.site);
  return found != mappings_.end() ? found->second : Mapping{};
}

std::int64_t Best::simplest(const Draw& draw) const {
  return std::clamp(mapping_of(draw).zero, draw.low, draw.high);
}

}  // namespace crosscheck
