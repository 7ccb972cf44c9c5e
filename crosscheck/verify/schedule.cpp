#include "crosscheck/verify/schedule.hpp"

#include <fmt/format.h>

#include <list>

#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

struct Running {
  Schedule::Entry entry;
  std::unique_ptr<Job> job;
};

}  // namespace

void Schedule::run() try {
  std::list<Running> running;
  StatusLine status;
  while ((!queue.empty() || !running.empty()) && stop_signal() == 0) {
    for (; !queue.empty() && std::ssize(running) < jobs; queue.pop_front()) {
      Entry& entry = queue.front();
      if (wanted(entry)) running.push_back({entry, Job::start(entry.check, entry.selection)});
    }
    running.remove_if([&](Running& one) {
      // The job keeps the selection that it started with, and `after` must see that one.
      const Selection started = one.entry.selection;
      if (!wanted(one.entry)) return true;
      one.entry.selection = started;
      if (!one.job->wait(0.01 / jobs)) return false;
      after(one.entry, one.job->finish(seconds_to_shrink));
      return true;
    });
    if (running.empty() || !status.is_due()) continue;
    const auto& [entry, job] = running.front();
    status.show(fmt::format("{} checks to go; {} {}: {} cases", queue.size() + running.size(),
                            entry.check.problem->name, entry.check.name,
                            with_commas(job->cases())));
  }
} catch (const Interrupted&) {
  return;
}

}  // namespace crosscheck
