// Long commands stop at a point of their own choosing, so that they can save and clean up.
#pragma once

#include <exception>
#include <stop_token>

namespace crosscheck {

struct Interrupted : std::exception {};

// From here on SIGINT, SIGTERM and SIGHUP only set `stop_signal`.
void defer_stop_signals();

// The signal that asked us to stop, or 0.
int stop_signal();

// Throws Interrupted after a stop signal, and in a thread that has been cancelled.
void throw_if_stopped();

// From here on, the token can cancel the calling thread.
void cancel_thread_with(std::stop_token token);

// While one lives, `stop_signal` is 0: the work of saving must not be cut short.
class Uninterrupted {
 public:
  Uninterrupted();
  Uninterrupted(Uninterrupted&&) = delete;
  ~Uninterrupted();
};

}  // namespace crosscheck
