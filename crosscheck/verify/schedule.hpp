// Runs checks in order, several at a time.
#pragma once

#include <deque>

#include "crosscheck/verify/job.hpp"

namespace crosscheck {

struct Schedule {
  struct Entry {
    Check check;
    Selection selection;
  };

  // `after` may add to it.
  std::deque<Entry> queue;
  int jobs = 1;
  double seconds_to_shrink = 0;
  // Asked before an entry starts, while it runs, and when it ends. It may narrow the selection, and
  // false drops the entry.
  std::function<bool(Entry&)> wanted;
  std::function<void(const Entry&, CheckResult)> after;

  // Returns early on a stop signal.
  void run();
};

}  // namespace crosscheck
