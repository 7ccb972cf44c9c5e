#include <sys/wait.h>

#include <csignal>

#include "crosscheck/engine/triage.hpp"
#include "crosscheck/engine/wire.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/signals.hpp"

namespace crosscheck {

TriageJob::TriageJob(std::vector<Finding> seen,
                     const std::function<std::vector<Finding>()>& examine)
    : seen_(std::move(seen)), process_([&] {
        defer_stop_signals();
        try {
          return result_.write_all(packed(examine())) ? exit_clean : exit_usage;
        } catch (const std::exception& error) {
          return result_.write_all(error.what()) ? exit_harness : exit_usage;
        }
      }) {}

void TriageJob::stop() { process_.signal(SIGTERM); }

std::vector<Finding> TriageJob::findings() {
  const int status = process_.wait().value_or(-1);
  if (status == 0) return unpack_findings(result_.contents());
  if (WIFEXITED(status) && WEXITSTATUS(status) == exit_harness)
    throw HarnessError(result_.contents());
  std::erase_if(seen_, [](const Finding& finding) { return finding.failures == 0; });
  return seen_;
}

}  // namespace crosscheck
