#include "crosscheck/engine/pool.hpp"

namespace crosscheck {

void Pool::run(const std::function<bool()>& start_one, const std::function<void()>& tick) {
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

}  // namespace crosscheck
