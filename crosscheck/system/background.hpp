#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <future>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "crosscheck/system/signals.hpp"

namespace crosscheck {

enum class Begin : std::uint8_t { at_once, when_awaited };

// A value that another thread is making. If it is dropped first, that thread is cancelled.
template <typename Value>
class Background {
 public:
  template <typename Make>
  explicit Background(Make make, Begin begin = Begin::at_once) {
    std::packaged_task<Value()> task(std::move(make));
    value_ = task.get_future();
    thread_ = std::async(std::launch::deferred, [task = std::move(task)]() mutable {
      return std::jthread([task = std::move(task)](std::stop_token cancel) mutable {
        cancel_thread_with(std::move(cancel));
        task();
      });
    });
    if (begin == Begin::at_once) thread_.get();
  }

  void begin() const { thread_.get(); }

  bool is_ready(std::chrono::milliseconds within = {}) const {
    return value_.wait_for(within) == std::future_status::ready;
  }

  // Waits for it, and throws whatever making it threw.
  const Value& get() const {
    begin();
    while (!is_ready(std::chrono::milliseconds(20))) throw_if_stopped();
    return value_.get();
  }

 private:
  std::shared_future<Value> value_;
  // The first get() of this starts the thread.
  std::shared_future<std::jthread> thread_;
};

// A value that the first thread to ask for it makes. If that throws, the next tries again.
template <typename Value>
class Lazy {
 public:
  template <typename Make>
  Value& get(const Make& make) {
    const std::scoped_lock lock(mutex_);
    if (!value_) value_.emplace(make());
    return *value_;
  }

 private:
  std::mutex mutex_;
  std::optional<Value> value_;
};

// A value that several threads change and read.
template <typename Value>
class Shared {
 public:
  void change(const std::invocable<Value&> auto& how) {
    const std::scoped_lock lock(mutex_);
    how(value_);
  }
  Value get() const {
    const std::scoped_lock lock(mutex_);
    return value_;
  }

 private:
  mutable std::mutex mutex_;
  Value value_{};
};

// Begins them in order, `jobs` at a time. An exception ends the rest, and is passed on.
inline void for_each_index(std::size_t count, std::size_t jobs,
                           const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&] {
    try {
      for (std::size_t index = next++; index < count; index = next++) {
        throw_if_stopped();
        work(index);
      }
    } catch (...) {
      next = count;
      throw;
    }
    return true;
  };
  std::vector<Background<bool>> workers;
  while (workers.size() < std::min(jobs, count)) workers.emplace_back(take_turns);
  for (const Background<bool>& worker : workers) worker.get();
}

}  // namespace crosscheck
