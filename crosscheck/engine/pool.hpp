// The one scheduler of child processes, for `verify`, `mutants` and campaigns. Nothing that it
// calls may take long, since a job's limits are enforced only while it is polled.
#pragma once

#include <functional>
#include <list>
#include <memory>

namespace crosscheck {

class Job {
 public:
  virtual ~Job() = default;

  // Whether it ends within `seconds`.
  virtual bool wait(double seconds) = 0;
  // Asks it to end soon, and to keep what it has.
  virtual void stop() = 0;
};

class Pool {
 public:
  explicit Pool(int size) : size_(size) {}

  // The job is stopped once `wanted`, if there is one, turns false. `then` gets it when it has
  // ended, either way, and may add another in its place.
  template <typename Kind, typename Then>
  void add(std::unique_ptr<Kind> job, std::function<bool()> wanted, const Then& then) {
    Kind& added = *job;
    entries_.push_back({std::move(job), std::move(wanted), [&added, then] { then(added); }});
  }

  // Calls `start_one` whenever there is room, and `tick` a few dozen times a second. Returns when
  // nothing runs and `start_one` gives false.
  void run(const std::function<bool()>& start_one, const std::function<void()>& tick) {
    while (true) {
      while (std::ssize(entries_) < size_ && start_one()) {
      }
      if (entries_.empty()) return;
      for (auto entry = entries_.begin(); entry != entries_.end();) {
        if (entry->wanted && !entry->wanted()) {
          entry->wanted = nullptr;
          entry->job->stop();
        }
        if (!entry->job->wait(0.01 / size_)) {
          ++entry;
          continue;
        }
        entry->then();
        entry = entries_.erase(entry);
      }
      tick();
    }
  }

 private:
  struct Entry {
    std::unique_ptr<Job> job;
    // Empty once it has been stopped.
    std::function<bool()> wanted;
    std::function<void()> then;
  };

  int size_;
  std::list<Entry> entries_;
};

}  // namespace crosscheck
