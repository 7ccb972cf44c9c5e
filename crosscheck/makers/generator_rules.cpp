#include "crosscheck/makers/generator_rules.hpp"

namespace crosscheck {

GeneratorRules::GeneratorRules(const std::vector<std::unique_ptr<Generator>>& generators,
                               Samples samples)
    : generators_(generators), samples_(std::move(samples)) {}

void GeneratorRules::make_extremes() {
  Budget budget(1);
  for (const auto& generator : generators_) {
    for (const Script& script : generator->steering().ends(random_)) {
      if (const std::optional<Sample> sample = within(budget, generator->as_function())(script))
        extremes_.push_back(sample->text);
    }
  }
}

void GeneratorRules::study(double seconds) {
  constexpr std::size_t most_runs = 5000;
  constexpr std::size_t most_bytes = 4 << 20;
  // Fewer would leave many rules that hold by mere chance.
  constexpr std::size_t usual_rounds = 50;
  if (!rules_) {
    if (samples_) examples_ = samples_();
    make_extremes();
  }
  const std::size_t known = examples_.size();
  Budget for_usual_rounds(2);
  // These runs judge nothing, so they take half as long as a test.
  Budget for_more(2 * (seconds - studied_seconds_));
  const auto wants_more = [&] {
    const std::size_t rounds = runs_ / generators_.size();
    return rounds < 2 || (runs_ < most_runs && bytes_ < most_bytes &&
                          (rounds < usual_rounds ? for_usual_rounds : for_more).has_left());
  };
  for (; !generators_.empty() && wants_more(); ++runs_) {
    const auto round = static_cast<std::int64_t>(runs_ / generators_.size());
    try {
      Generator& generator = *generators_[runs_ % generators_.size()];
      const Sample sample = generator.run({natural_seed(round, random_)}).value();
      for (Budget* budget : {&for_usual_rounds, &for_more})
        budget->spend(sample.text.size(), sample.cpu_seconds);
      bytes_ += examples_.emplace_back(sample.text).size();
    } catch (const HelperError&) {
      // The hunt tells of that.
      for (Budget* budget : {&for_usual_rounds, &for_more}) budget->spend(0, 0.5);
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
