#include "verify/schedule.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/engine/triage.hpp"
#include "crosscheck/linked/isolated.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"
#include "fuzz/examine.hpp"

namespace crosscheck {
namespace {

CheckResult result_for(const Check& check) {
  return {check.problem->name, check.engine, check.name};
}

}  // namespace

void Schedule::run() {
  StatusLine status;
  pool_.run([this] { return start_one(); },
            [&] {
              deliver();
              if (status.is_due())
                status.show(fmt::format("{}; {} to come", latest_, counted(queue.size(), "check")));
            });
}

bool Schedule::start_one() {
  // A finding that awaits its turn may make the rest needless.
  if (std::ranges::any_of(slots_, &Slot::has_failed)) return false;
  if (queue.empty() || stop_signal() != 0) return false;
  Entry entry = std::move(queue.front());
  queue.pop_front();
  if (const std::optional<Selection> selection = still_wanted(entry)) {
    entry.selection = *selection;
    latest_ = entry.check.problem->name + " " + entry.check.name;
    Slot& slot = slots_.emplace_back(Slot{std::move(entry)});
    std::visit([&](const auto& work) { start(slot, work); }, slot.entry.check.work);
  }
  return true;
}

std::function<bool()> Schedule::is_wanted(const Entry& entry) const {
  return [this, entry] { return stop_signal() == 0 && still_wanted(entry); };
}

void Schedule::start(Slot& slot, const Check::Body& body) {
  const Entry& entry = slot.entry;
  const Problem& problem = *entry.check.problem;
  pool_.add(std::make_unique<Isolated>(problem, solvers_of(problem, entry.selection),
                                       solver_limits(problem), body),
            is_wanted(entry), [this, &slot, elapsed = Stopwatch()](const Isolated& job) {
              CheckResult result = result_for(slot.entry.check);
              result.cases = job.trace().cases;
              result.skipped = job.trace().skipped;
              result.cut_short = job.trace().cut_short;
              result.seconds = elapsed.seconds();
              conclude(slot, result, job.failure());
            });
}

void Schedule::start(Slot& slot, FuzzPlan plan) {
  plan.selection = slot.entry.selection;
  pool_.add(start_fuzzer(std::move(plan), fs::temp_directory_path()), is_wanted(slot.entry),
            [this, &slot](const Worker& job) {
              const FuzzCounts counts = job.counts();
              const std::vector<Finding> seen = job.failures();
              if (seen.empty() && job.killed_by()) return run_again(slot);
              const bool counts_all =
                  job.plan().target.kind == Target::Kind::reader || !seen.empty();
              CheckResult result = result_for(slot.entry.check);
              result.cases = counts_all ? counts.executions : counts.valid;
              result.skipped = counts.skipped;
              result.cut_short = seen.empty() && counts.executions < job.plan().executions;
              result.seconds = job.seconds();
              conclude(slot, result, seen.empty() ? std::nullopt : std::optional(seen.front()));
            });
}

void Schedule::conclude(Slot& slot, CheckResult result, const std::optional<Finding>& seen) {
  const Entry& entry = slot.entry;
  if (!still_wanted(entry) || (!seen && stop_signal() != 0)) return close(slot);
  const bool is_enough =
      seen && seconds_to_shrink == 0 && seen->blame == Blame::subject && seen->failures > 0;
  if (is_enough) result.findings = {*seen};
  if (!seen || is_enough) return close(slot, std::move(result));

  const auto examined = [&] {
    return examine(*entry.check.problem, entry.selection, *seen, {seconds_to_shrink});
  };
  pool_.add(std::make_unique<TriageJob>(std::vector{*seen}, examined), is_wanted(entry),
            [this, &slot, result, timed_out = seen->verdict == Verdict::TLE](TriageJob& job) {
              if (!still_wanted(slot.entry)) return close(slot);
              CheckResult settled = result;
              settled.findings = job.findings();
              // Only a kill from outside, or a fuzzer's time-out, can come to nothing.
              if (settled.findings.empty() && !timed_out) return run_again(slot);
              settled.cut_short = settled.findings.empty();
              close(slot, std::move(settled));
            });
}

void Schedule::run_again(Slot& slot) {
  Entry entry = slot.entry;
  close(slot);
  if (stop_signal() != 0) return;
  const std::string what = fmt::format("{}: the check '{}' was killed from outside",
                                       entry.check.problem->name, entry.check.name);
  if (++entry.times_killed > 2) throw HarnessError(what + " three times. Is memory short?");
  remark(what + ", and will run again");
  queue.push_back(std::move(entry));
}

void Schedule::close(Slot& slot, std::optional<CheckResult> result) {
  slot.since_over.emplace();
  slot.result = std::move(result);
  deliver();
}

void Schedule::deliver() {
  for (auto slot = slots_.begin(); slot != slots_.end();) {
    const std::optional<Stopwatch>& waiting = slot->since_over;
    const bool is_due = waiting && (slot == slots_.begin() ||
                                    (slot->has_failed() && waiting->seconds() >= seconds_to_wait));
    if (!is_due) {
      ++slot;
      continue;
    }
    const std::optional<CheckResult> result = std::move(slot->result);
    if (result && still_wanted(slot->entry)) after(slot->entry, *result);
    slot = slots_.erase(slot);
  }
}

}  // namespace crosscheck
