#pragma once

#include <future>
#include <thread>

#include "crosscheck/system/signals.hpp"

namespace crosscheck {

// A value that another thread is making. If it is dropped first, that thread is cancelled.
template <typename Value>
class Background {
 public:
  template <typename Make>
  explicit Background(Make make) {
    std::packaged_task<Value()> task(std::move(make));
    value_ = task.get_future();
    thread_ = std::jthread([task = std::move(task)](std::stop_token cancel) mutable {
      cancel_thread_with(std::move(cancel));
      task();
    });
  }

  bool is_ready(std::chrono::milliseconds within = {}) const {
    return value_.wait_for(within) == std::future_status::ready;
  }

  // Waits for it, and throws whatever making it threw.
  const Value& get() const {
    while (!is_ready(std::chrono::milliseconds(20))) throw_if_stopped();
    return value_.get();
  }

 private:
  std::shared_future<Value> value_;
  std::jthread thread_;
};

}  // namespace crosscheck
