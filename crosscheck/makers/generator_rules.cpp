#include "crosscheck/makers/generator_rules.hpp"

namespace crosscheck {

GeneratorRules::GeneratorRules(const std::vector<std::unique_ptr<Generator>>& generators,
                               Samples samples)
    : generators_(generators), samples_(std::move(samples)) {}

void GeneratorRules::make_extremes() {
  const Stopwatch elapsed;
  for (const auto& generator : generators_) {
    for (const Script& script : generator->steering().ends(random_)) {
      if (elapsed.seconds() > 1) return;
      if (const std::optional<Sample> sample = generator->run(script))
        extremes_.push_back(sample->text);
    }
  }
}

void GeneratorRules::study(double seconds) {
  constexpr std::size_t most_runs = 5000;
  constexpr std::size_t most_bytes = 4 << 20;
  // Fewer would leave many rules that hold by mere chance.
  constexpr std::size_t usual_rounds = 50;
  constexpr double most_seconds = 2;
  if (!rules_) {
    if (samples_) examples_ = samples_();
    make_extremes();
  }
  const std::size_t known = examples_.size();
  const auto wants_more = [&](double spent) {
    const std::size_t rounds = runs_ / generators_.size();
    return rounds < 2 ||
           (runs_ < most_runs && bytes_ < most_bytes &&
            spent < (rounds < usual_rounds ? most_seconds : seconds - studied_seconds_));
  };
  for (const Stopwatch elapsed; !generators_.empty() && wants_more(elapsed.seconds()); ++runs_) {
    const auto round = static_cast<std::int64_t>(runs_ / generators_.size());
    try {
      Generator& generator = *generators_[runs_ % generators_.size()];
      bytes_ +=
          examples_.emplace_back(generator.run({natural_seed(round, random_)}).value().text).size();
    } catch (const HelperError&) {
      // The hunt tells of that.
      continue;
    }
  }
  studied_seconds_ = seconds;
  if (!rules_ || examples_.size() > known) rules_.emplace(examples_, extremes_);
}

std::string GeneratorRules::broken_by(const std::string& text, double seconds) {
  constexpr double first_seconds = 0.05;
  const std::scoped_lock lock(mutex_);
  if (!rules_) study(first_seconds);
  std::string rule = rules_.value().broken_by(text);
  if (rule.empty() || seconds <= studied_seconds_) return rule;
  study(seconds);
  return rules_.value().broken_by(text);
}

}  // namespace crosscheck
