// Long commands stop at a point of their own choosing, so that they can save and clean up.
#pragma once

#include <exception>

namespace crosscheck {

struct Interrupted : std::exception {};

// From here on SIGINT, SIGTERM and SIGHUP only set `stop_signal`.
void defer_stop_signals();

// The signal that asked us to stop, or 0.
int stop_signal();

void throw_if_stopped();

// While one lives, `stop_signal` is 0: the work of saving must not be cut short.
class Uninterrupted {
 public:
  Uninterrupted();
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted();
};

}  // namespace crosscheck
