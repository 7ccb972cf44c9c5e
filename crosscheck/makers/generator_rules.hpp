// The rules that the generators' own inputs keep. With no validator, a steered input is vouched for
// only within them. They are learnt when a failure first needs them.
#pragma once

#include <mutex>

#include "crosscheck/format/inferred/example_rules.hpp"
#include "crosscheck/helpers/generator.hpp"

namespace crosscheck {

// Thread-safe.
class GeneratorRules {
 public:
  using Samples = std::function<std::vector<std::string>()>;

  // `samples` gives other inputs that are known to be valid.
  GeneratorRules(const std::vector<std::unique_ptr<Generator>>& generators, Samples samples);

  // A rule that the text breaks, or nothing. It runs the generators for up to `seconds` of counted
  // work in all, to see whether they ever break that rule themselves.
  std::string broken_by(const std::string& text, double seconds);

 private:
  void make_extremes();
  void study(double seconds);

  const std::vector<std::unique_ptr<Generator>>& generators_;
  Samples samples_;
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
