// The oracle: a user's brute force, or a folder's own solution. It may be too slow for some inputs,
// and it may be broken.
#pragma once

#include <set>

#include "crosscheck/format/several_cases.hpp"
#include "crosscheck/helpers/helper.hpp"
#include "crosscheck/spec/problem_spec.hpp"

namespace crosscheck {

// Thread-safe.
class Reference {
 public:
  // It waits longer for a brute force if the run has more time.
  Reference(const Code& code, const ProblemSpec& spec, const Settings& settings,
            double run_seconds);

  const Helper& helper() const { return helper_; }

  // From its quickest host. For a brute force, a share of the inputs also goes to its sanitized
  // build.
  Answer guess(const Case& test);
  // From two ordinary processes, of which one is sanitized if that can be. They must agree.
  Answer sure(const Case& test, const Checker& checker);
  // Its own answer to a case that has one already. Throws HelperError if the two do not agree.
  Answer held_to(const Case& test, const Checker& checker);
  // For inputs that may be no inputs at all. Nothing that it does on those is held against it.
  AskReference asking(double seconds) const;
  void look_for_undefined_behaviour(const Case& test);
  // Steered inputs that it gave up on, though they are too small for it to be slow on them.
  std::vector<Case> stalled() const;
  // Waits for as long as it may take, and throws HelperError if that is not enough.
  void require_finish(const Case& test) const;
  [[noreturn]] void blame_for_not_finishing(const std::string& input) const;

  // Whether it has given up on a shorter input, and finished none as long.
  bool is_beyond(const std::string& input) const;
  // The different answers that it has given, up to two.
  std::set<std::string> answers() const;
  // On the inputs that it gave up on, and on limits that were raised.
  Notes notes() const;

 private:
  double patience() const;
  bool gives_up_at_once(const std::string& input, bool is_hopeless) const;
  bool may_stall_on(const Case& test) const;
  void note_giving_up(const Case& test, double wasted_seconds);
  Answer answer_in(const HelperRun& run, const Case& test);
  HelperRun run_sanitized(const Case& test);

  Helper helper_;
  bool is_brute_force_;
  bool may_be_random_;
  std::atomic<bool> has_read_junk_ = false;
  // What a judge would give it. A limit that is 0 is never raised.
  Limits judges_limits_;
  // For a case that must be answered, and for any other.
  double longest_patience_;
  double usual_patience_;

  mutable std::mutex mutex_;
  std::optional<double> quickest_seconds_;
  std::size_t longest_finished_ = 0;
  std::optional<std::string> shortest_given_up_;
  std::vector<Case> stalled_;
  std::set<std::string> answers_;
  std::optional<Stopwatch> in_use_;
  LimitFactors most_factors_;
  // On inputs that were known to be beyond it. Hangs on short ones must not bar the long ones.
  double wasted_seconds_ = 0;
  // Of the runs that it finished, but slowly.
  double slow_seconds_ = 0;
  std::size_t longest_quick_ = 0;
  double sanitized_seconds_ = 0;
};

}  // namespace crosscheck
