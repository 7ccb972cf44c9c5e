// A user's brute force as the oracle. It may be too slow for some inputs, and it may be broken.
#pragma once

#include <set>

#include "crosscheck/stress/helper.hpp"

namespace crosscheck {

// Thread-safe.
class Reference {
 public:
  // It waits longer for one input if the run has more time.
  Reference(const std::string& file, const Settings& settings, double run_seconds);

  const Helper& helper() const { return helper_; }

  // From its quickest host. A share of the inputs also goes to its sanitized build.
  Answer guess(const std::string& input);
  // From two ordinary processes, of which one is sanitized if that can be. They must agree.
  Answer sure(const std::string& input, const Checker& checker);
  void look_for_undefined_behaviour(const std::string& input);
  [[noreturn]] void blame_for_not_finishing(const std::string& input) const;

  // Whether it has given up on a shorter input, and finished none as long.
  bool is_beyond(const std::string& input) const;
  // The different answers that it has given, up to two.
  std::set<std::string> answers() const;
  std::string note_on_giving_up() const;

 private:
  double patience() const;
  std::optional<std::string> answer_in(const HelperRun& run, const std::string& input) const;
  HelperRun run_sanitized(const std::string& input);

  Helper helper_;
  double usual_patience_;

  mutable std::mutex mutex_;
  std::optional<double> quickest_seconds_;
  std::size_t longest_finished_ = 0;
  std::optional<std::string> shortest_given_up_;
  std::set<std::string> answers_;
  std::optional<Stopwatch> in_use_;
  double wasted_seconds_ = 0;
  double sanitized_seconds_ = 0;
};

}  // namespace crosscheck
