// Runs checks in order, several at a time, and has the engine examine whatever fails.
#pragma once

#include <deque>

#include "verify/checks.hpp"

namespace crosscheck {

struct CheckResult {
  std::string problem;
  std::string engine;
  std::string name;
  std::uint64_t cases = 0;
  // Cases that the reference could not finish. They are not in `cases`.
  std::uint64_t skipped = 0;
  double seconds = 0;
  // It reached its time limit before its planned number of cases.
  bool cut_short = false;
  std::vector<Finding> findings = {};
};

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
  bool start_one();
  void start(const Entry& entry, const Check::Body& body);
  void start(const Entry& entry, FuzzPlan plan);
  void conclude(const Entry& entry, CheckResult result, const std::optional<Finding>& seen);
  void run_again(Entry entry);
  std::function<bool()> is_wanted(const Entry& entry) const;

  Pool pool_;
  // Of the check that started last.
  std::string latest_;
};

}  // namespace crosscheck
