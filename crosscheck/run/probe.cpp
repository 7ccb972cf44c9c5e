#include "crosscheck/run/probe.hpp"

#include "crosscheck/engine/judgement.hpp"
#include "crosscheck/system/bytes.hpp"

namespace crosscheck {

std::optional<Footprint> Probe::run(const Case& test) {
  std::unique_lock lock(mutex_);
  if (idle_hosts_.empty()) {
    const Build& build = program_.guided->get().build.value();
    const bool talks = program_.interactive_runner != nullptr;
    idle_hosts_.push_back(
        std::make_unique<Host>(Host::Plan{talks ? build.fresh : build.warm.value(),
                                          !talks,
                                          program_.access,
                                          program_.limits,
                                          {".footprint"},
                                          talks,
                                          program_.local_files}));
  }
  std::unique_ptr<Host> host = std::move(idle_hosts_.back());
  idle_hosts_.pop_back();
  lock.unlock();

  Limits limits = program_.limits;
  limits.cpu_seconds = std::min(limits.cpu_seconds, 1.0);
  const Run run = program_.interactive_runner
                      ? program_.interactive_runner(*host, test, limits)
                      : host->run({test.input}, limits, output_limit(test, limits));
  const std::string file = run.ending == Ending::exited ? host->file(0) : "";
  lock.lock();
  idle_hosts_.push_back(std::move(host));
  lock.unlock();

  std::string_view rest = file;
  const auto counts = take_values<CrosscheckCounts>(rest, 1);
  if (counts.empty()) return std::nullopt;
  return Footprint{take_values<std::uint32_t>(rest, counts[0].features),
                   take_values<std::uint32_t>(rest, counts[0].blocks),
                   take_values<CrosscheckComparison>(rest, counts[0].comparisons)};
}

}  // namespace crosscheck
