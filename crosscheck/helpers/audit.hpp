// Holds a helper's warm host to ordinary processes: at its first runs, and then by sample.
#pragma once

#include <atomic>

namespace crosscheck {

// Thread-safe.
class WarmAudit {
 public:
  bool trusts_host() const { return trusts_host_; }
  void distrust_host() { trusts_host_ = false; }

  // Whether a warm run that took so long is to be made again in an ordinary process.
  bool is_due_after(double seconds, bool is_decisive) {
    const double warm = warm_seconds_ += seconds;
    if (is_decisive && decisive_runs_++ < first_decisive_runs) return true;
    return audits_ == 0 || audit_seconds_ < (audits_ == 1 ? quick_seconds : share * warm);
  }

  void count(double seconds) {
    audit_seconds_ += seconds;
    ++audits_;
  }

 private:
  static constexpr double quick_seconds = 0.1;
  static constexpr long first_decisive_runs = 4;
  static constexpr double share = 0.03;

  std::atomic<bool> trusts_host_ = true;
  std::atomic<long> audits_ = 0;
  std::atomic<long> decisive_runs_ = 0;
  std::atomic<double> warm_seconds_ = 0;
  std::atomic<double> audit_seconds_ = 0;
};

}  // namespace crosscheck
