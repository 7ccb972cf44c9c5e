// A user's generator, with its draws in our hands where its language allows.
#pragma once

#include "crosscheck/draws/steering.hpp"
#include "crosscheck/stress/helper.hpp"

namespace crosscheck {

// Thread-safe.
class Generator {
 public:
  Generator(const std::string& file, const Settings& settings);
  // Runs it to learn how to steer it. Call this before all that follows.
  void study();

  const Helper& helper() const { return helper_; }
  const Steering& steering() const { return *steering_; }

  // Throws HelperError if it fails on a natural script.
  std::optional<Sample> run(const Script& script);
  Generate as_function() { return std::bind_front(&Generator::run, this); }

  Case case_of(const Sample& sample) const;
  // The sample behind one of its cases, with its log, if it still makes that input.
  std::optional<Sample> sample_of(const Case& test);

 private:
  Sample run_naturally(const Script& script);

  Helper helper_;
  std::atomic<double> slowest_seconds_ = 0;
  std::optional<Steering> steering_;
};

}  // namespace crosscheck
