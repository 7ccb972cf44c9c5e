// The rules that the generators' own inputs keep. With no validator, a steered input is vouched for
// only within them. They are learnt when a failure first needs them.
#pragma once

#include <mutex>

#include "crosscheck/format/inferred/example_rules.hpp"
#include "crosscheck/format/several_cases.hpp"
#include "crosscheck/helpers/generator.hpp"

namespace crosscheck {

// Thread-safe.
class GeneratorRules {
 public:
  using Samples = std::function<std::vector<std::string>()>;

  // `samples` gives other inputs that are known to be valid.
  // `ask` may be empty.
  GeneratorRules(const std::vector<std::unique_ptr<Generator>>& generators, Samples samples,
                 AskReference ask)
      : generators_(generators), samples_(std::move(samples)), ask_(std::move(ask)) {}

  // A rule that the text breaks, or nothing. It runs the generators for up to `seconds` of counted
  // work in all, to see whether they ever break that rule themselves.
  std::string broken_by(const std::string& text, double seconds, Ranges ranges = Ranges::kept) {
    constexpr double first_seconds = 0.05;
    const std::scoped_lock lock(mutex_);
    if (!rules_) study(first_seconds);
    std::string rule = first_broken_by(text, ranges);
    if (rule.empty() || seconds <= studied_seconds_) return rule;
    study(seconds);
    return first_broken_by(text, ranges);
  }

 private:
  // Where each line is a case, no rule reaches from one line to another.
  std::string first_broken_by(const std::string& text, Ranges ranges) {
    std::string rule = rules_.value().broken_by(text, ranges);
    const std::vector<CountedCases> cases =
        rule.empty() ? std::vector<CountedCases>{} : lines_as_cases(text);
    if (cases.size() < 2 || !are_lines_cases()) return rule;
    for (const CountedCases& one : cases) {
      if (rule = rules_.value().broken_by(one.text(), ranges); !rule.empty()) break;
    }
    return rule;
  }

  bool are_lines_cases() {
    for (auto example = examples_.begin(); ask_ && !are_lines_cases_ && example != examples_.end();
         ++example) {
      const std::vector<CountedCases> cases = lines_as_cases(*example);
      if (cases.size() < 2) continue;
      const auto middle = cases.begin() + std::ssize(cases) / 2;
      are_lines_cases_ = answers_case_by_case(
          ask_, {joined_cases({cases.begin(), middle}), joined_cases({middle, cases.end()})});
    }
    return are_lines_cases_.value_or(false);
  }

  void make_extremes() {
    Budget budget(1);
    for (const auto& generator : generators_) {
      for (const Script& script : generator->steering().ends(random_)) {
        if (const std::optional<Sample> sample = within(budget, generator->as_function())(script))
          extremes_.push_back(sample->text);
      }
    }
  }

  void study(double seconds) {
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

  const std::vector<std::unique_ptr<Generator>>& generators_;
  Samples samples_;
  AskReference ask_;
  std::optional<bool> are_lines_cases_;
  std::mutex mutex_;
  Random random_{0, "rules"};
  std::vector<std::string> examples_;
  std::vector<std::string> extremes_;
  std::size_t runs_ = 0;
  std::size_t bytes_ = 0;
  double studied_seconds_ = 0;
  std::optional<ExampleRules> rules_;
};

}  // namespace crosscheck
