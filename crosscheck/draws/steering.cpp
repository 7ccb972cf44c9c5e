#include "crosscheck/draws/steering.hpp"

#include <algorithm>
#include <array>

#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

// Whether larger draws here give more words, or longer ones that take more draws.
bool is_size(const Generate& generate, const Sample& sample, Site site) {
  return std::ranges::any_of(std::array{1, 7}, [&](int more) {
    Draws edited = sample.draws;
    std::size_t count = 0;
    for (Draw& draw : edited) {
      if (draw.site != site || draw.value > draw.high - draw.unit) continue;
      draw.value += std::min(more * draw.unit, draw.high - std::max<std::int64_t>(draw.value, 0));
      ++count;
    }
    Script script = replay_of(sample.script.seed, edited);
    script.most_draws *= 10;
    const std::optional<Sample> made = count > 0 ? generate(script) : std::nullopt;
    if (!made) return false;
    return tokens_of(made->text).size() > tokens_of(sample.text).size() ||
           (made->draws.size() > sample.draws.size() &&
            made->text.size() > sample.text.size() + (more > 1 ? count : 0));
  });
}

}  // namespace

std::int64_t any_seed(Choices& choices) { return choices.pick(1, 999'999'999); }

// Others soon come between them, so that a second run tries something new.
std::int64_t natural_seed(std::int64_t index, Choices& choices) {
  constexpr std::int64_t in_a_row = 20;
  constexpr std::int64_t last = 1000;
  const std::int64_t later = index - in_a_row;
  const std::int64_t next = later < 0 ? index + 1 : in_a_row + later / 2 + 1;
  return next <= last && (later < 0 || later % 2 == 0) ? next : any_seed(choices);
}

Steering::Steering(const Generate& generate, double seconds) {
  Random random(0);
  // A generator of huge inputs gets a shorter study, and plainer steering.
  Budget budget(seconds / 4);
  const Generate briefly = within(budget, generate);
  for (int round = 0; round < 3 && budget.has_left(); ++round) {
    const Script own{.seed = any_seed(random), .keeps_log = true};
    const Sample sample = briefly(own).value();
    most_draws_ = std::max(most_draws_, std::ssize(sample.draws));
    fewest_bytes_ = std::min(fewest_bytes_, sample.text.size());
    if (!sample.draws.empty() && round < 2 && generate(own).value().text != sample.text)
      obstacle_ = "also has randomness that we cannot take over";
  }
  if (!has_draws()) {
    obstacle_ = "makes no random draw that we can take over";
    return;
  }
  fewest_draws_ = most_draws_;
  budget = Budget(seconds);
  // The lowest values may be far below zero, and so long.
  if (const auto plainest = briefly({1, 40, 4 * most_draws_ + 2000, false, {"s"}}))
    fewest_bytes_ = std::min(fewest_bytes_, plainest->text.size());
  // Small samples are quick to probe. Several of them reach the generator's rarer branches.
  for (const std::int64_t cap : {2, 4, 0, 3, 6, 1, 5, 9}) {
    const auto sample = briefly({any_seed(random), 40, 4 * most_draws_ + 2000, true, {"l", cap}});
    if (!sample) continue;
    fewest_draws_ = std::min(fewest_draws_, std::ssize(sample->draws));
    fewest_bytes_ = std::min(fewest_bytes_, sample->text.size());
    if (cap >= 2) survey(briefly, *sample);
  }
}

void Steering::survey(const Generate& generate, const Sample& sample) {
  std::set<Site> newly_seen;
  for (const Draw& draw : sample.draws) {
    if (is_raw_.emplace(draw.site, draw.is_raw()).second) newly_seen.insert(draw.site);
  }
  if (newly_seen.empty()) return;
  for (const Site site : newly_seen) {
    if (is_size(generate, sample, site)) sizes_.insert(site);
  }
  mappings_.merge(measure_mappings(generate, sample));
}

Rule Steering::any_style(Choices& choices, Site site, std::int64_t size) const {
  const Mapping mapping = mappings_.contains(site) ? mappings_.at(site) : Mapping{};
  // Below zero, a raw draw is just another large one.
  const bool is_unsigned = is_raw_.at(site) && mapping.zero == 0;
  const std::string around = is_unsigned ? "s" : "z";
  const std::int64_t few =
      choices.one_of<std::int64_t>({1, 2, 3, size + 1, size + 2, 2 * size + 2, 9});
  const std::int64_t edge = choices.one_of({0, 0, 1, 2});
  Rule rule = choices.one_of<Rule>({{around, few},
                                    {around, few},
                                    {around, few},
                                    {"s", few},
                                    {"l", few},
                                    {"u"},
                                    {"u"},
                                    {"m"},
                                    {"h", edge},
                                    {"lh", edge},
                                    {"lh" + around, edge},
                                    {"ur"},
                                    {"urrrrr"},
                                    {"unnn"},
                                    {"uurnlh" + around, edge}});
  rule.zero = mapping.zero;
  if (mapping.period > 0) rule.top = mapping.period - 1;
  return rule;
}

Script Steering::script(Choices& choices, std::int64_t size) const {
  const std::int64_t expected =
      fewest_draws_ +
      std::min(3 * (size + 1) * std::min<std::int64_t>(size + 1, 1 << 20), 2 * most_draws_);
  Script script{any_seed(choices),
                10 + expected / choices.one_of({1, 1, 4}),
                20 * expected + 1000,
                false,
                {"s", size}};
  // Sites that belong together, such as x and y, should often be alike.
  const bool are_alike = choices.one_in(3);
  const std::uint64_t shared = choices.pick(0, INT64_MAX);
  for (const auto& [site, is_raw] : is_raw_) {
    Random same(shared);
    Rule rule = any_style(are_alike ? same : choices, site, size);
    if (sizes_.contains(site)) {
      rule.moves = "l";
      rule.cap = choices.one_in(4) ? choices.skewed(0, size) : size;
    }
    script.rules[site] = rule;
  }
  return script;
}

std::vector<Script> Steering::ends(Choices& choices) const {
  std::vector<Script> scripts;
  for (const auto& [site, is_raw] : is_raw_) {
    for (const std::int64_t end :
         is_raw ? std::vector<std::int64_t>{0} : std::vector{INT64_MIN, INT64_MAX})
      scripts.push_back({.seed = any_seed(choices), .rules = {{site, {.tape = {end}}}}});
  }
  return scripts;
}

Script Steering::largest(Choices& choices) const {
  Script made = script(choices, reach());
  made.most_draws *= 10;
  for (const Site site : sizes_) {
    made.rules[site].moves = choices.one_of({"h", "h", "u"});
    made.rules[site].cap = choices.one_of({0, 0, 1});
  }
  return made;
}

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
