#include "crosscheck/draws/script.hpp"

#include <fmt/format.h>

#include <sstream>

namespace crosscheck {
namespace {

void add_line(std::string& text, Site site, const Rule& rule) {
  text += fmt::format("{} {} {} {} {}", site, rule.moves, rule.cap, rule.zero, rule.top);
  for (const std::int64_t value : rule.tape) text += " " + std::to_string(value);
  text += '\n';
}

}  // namespace

std::string text_of(const Script& script) {
  std::string text = fmt::format("{} {} {} {:d}\n", script.seed, script.most_draws, script.patience,
                                 script.keeps_log);
  add_line(text, 0, script.otherwise);
  for (const auto& [site, rule] : script.rules) add_line(text, site, rule);
  return text;
}

std::optional<Script> script_from(const std::string& text) {
  std::istringstream lines(text);
  Script script;
  if (!(lines >> script.seed >> script.most_draws >> script.patience >> script.keeps_log >>
        std::ws))
    return std::nullopt;
  bool is_first = true;
  for (std::string line; std::getline(lines, line); is_first = false) {
    std::istringstream words(line);
    Site site = 0;
    Rule rule;
    if (!(words >> site >> rule.moves >> rule.cap >> rule.zero >> rule.top)) return std::nullopt;
    for (std::int64_t value = 0; words >> value;) rule.tape.push_back(value);
    (is_first ? script.otherwise : script.rules[site]) = rule;
  }
  return script;
}

Script replay_of(std::int64_t seed, const Draws& draws) {
  Script script{seed, 4, 2 * std::ssize(draws) + 500, true, {"s"}};
  for (const Draw& draw : draws)
    script.rules.try_emplace(draw.site, script.otherwise).first->second.tape.push_back(draw.value);
  return script;
}

Generate within(Budget& budget, Generate generate) {
  return [&budget, generate = std::move(generate)](const Script& script) {
    if (!budget.has_left()) return std::optional<Sample>();
    std::optional<Sample> sample = generate(script);
    // A run that fails has most often made all the draws that it may.
    budget.spend(sample ? sample->text.size() : 5000, sample ? sample->cpu_seconds : 0.02);
    return sample;
  };
}

}  // namespace crosscheck
