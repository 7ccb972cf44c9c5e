// Threads that last. A warm host ends with the thread that started it, so work that comes in many
// short rounds cannot use new threads for each.
#pragma once

#include <condition_variable>
#include <deque>

#include "crosscheck/system/background.hpp"

namespace crosscheck {

// For use from one thread, which is none of its own.
class Workers {
 public:
  explicit Workers(int count) {
    while (std::ssize(threads_) < count)
      threads_.emplace_back(std::bind_front(&Workers::serve, this));
  }

  // Begins them in order. Once all have ended, the first exception is passed on.
  void for_each_index(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::vector<std::future<void>> all(count);
    for (std::size_t index = 0; index < count; ++index)
      all[index] = submit([&work, index] { work(index); });
    for (const std::future<void>& one : all) one.wait();
    for (std::future<void>& one : all) one.get();
  }

  // One thread does `aside`, while the caller does `work`, which may use the threads too.
  void beside(const std::function<void()>& aside, const std::function<void()>& work) {
    std::future<void> done = submit(aside);
    try {
      work();
    } catch (...) {
      done.wait();
      throw;
    }
    done.get();
  }

 private:
  std::future<void> submit(const std::function<void()>& work) {
    const std::scoped_lock lock(mutex_);
    has_task_.notify_one();
    return tasks_
        .emplace_back([work] {
          throw_if_stopped();
          work();
        })
        .get_future();
  }

  void serve(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (has_task_.wait(lock, stop, [&] { return !tasks_.empty(); })) {
      std::packaged_task<void()> task = std::move(tasks_.front());
      tasks_.pop_front();
      lock.unlock();
      task();
      lock.lock();
    }
  }

  std::mutex mutex_;
  std::condition_variable_any has_task_;
  std::deque<std::packaged_task<void()>> tasks_;
  std::vector<std::jthread> threads_;
};

}  // namespace crosscheck
