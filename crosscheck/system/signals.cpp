#include "crosscheck/system/signals.hpp"

#include <atomic>
#include <csignal>

namespace crosscheck {
namespace {

std::atomic<int> received{0};
std::atomic<int> shields{0};
thread_local std::stop_token cancellation;

}  // namespace

void defer_stop_signals() {
  struct sigaction action{};
  action.sa_handler = [](int signal) { received = signal; };
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before{};
    sigaction(signal, nullptr, &before);
    const bool under_nohup = signal == SIGHUP && before.sa_handler == SIG_IGN;
    if (!under_nohup) sigaction(signal, &action, nullptr);
  }
  // A closed pipe or a file size limit then shows as a failed write.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

int stop_signal() { return shields > 0 ? 0 : received.load(); }

void throw_if_stopped() {
  if (stop_signal() != 0 || cancellation.stop_requested()) throw Interrupted();
}

void cancel_thread_with(std::stop_token token) { cancellation = std::move(token); }

Uninterrupted::Uninterrupted() { ++shields; }

Uninterrupted::~Uninterrupted() { --shields; }

}  // namespace crosscheck
