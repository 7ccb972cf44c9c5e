// Runs checks in order, several at a time, and has the engine examine whatever fails. Results come
// in that order too, so that a seed gives the same finding whichever check happens to end first.
#pragma once

#include <deque>
#include <list>

#include "crosscheck/report/verify_report.hpp"
#include "crosscheck/system/clock.hpp"
#include "verify/checks.hpp"

namespace crosscheck {

class Schedule {
 public:
  struct Entry {
    Check check;
    Selection selection;
    int times_killed = 0;
  };

  // `after` may add to it.
  std::deque<Entry> queue;
  double seconds_to_shrink = 0;
  // How long a finding waits for the checks before it, which in a long run may take minutes.
  double seconds_to_wait = 10;
  // What is still worth testing of an entry's selection. With nothing, the entry is dropped, even
  // if it is running.
  std::function<std::optional<Selection>(const Entry&)> still_wanted = [](const Entry& entry) {
    return entry.selection;
  };
  // The entry has the selection that it ran with.
  std::function<void(const Entry&, CheckResult)> after;

  explicit Schedule(int jobs) : pool_(jobs) {}

  // Returns early on a stop signal.
  void run();

 private:
  // A check that has begun, and that `after` has not heard of yet.
  struct Slot {
    Entry entry;
    std::optional<Stopwatch> since_over = {};
    // One that was dropped, or has to run again, has none.
    std::optional<CheckResult> result = {};

    bool has_failed() const { return result && !result->findings.empty(); }
  };

  bool start_one();
  void start(Slot& slot, const Check::Body& body);
  void start(Slot& slot, FuzzPlan plan);
  void conclude(Slot& slot, CheckResult result, const std::optional<Finding>& seen);
  void run_again(Slot& slot);
  void close(Slot& slot, std::optional<CheckResult> result = std::nullopt);
  void deliver();
  std::function<bool()> is_wanted(const Entry& entry) const;

  std::list<Slot> slots_;
  Pool pool_;
  // Of the check that started last.
  std::string latest_;
};

}  // namespace crosscheck
