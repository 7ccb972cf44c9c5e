#include "verify/schedule.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/engine/inquiry.hpp"
#include "crosscheck/linked/isolated.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"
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
              if (status.is_due())
                status.show(fmt::format("{}; {} to come", latest_, counted(queue.size(), "check")));
            });
}

bool Schedule::start_one() {
  // A finding that awaits its turn may make the rest needless.
  const auto has_failed = [](const Slot& slot) {
    return slot.result && !slot.result->findings.empty();
  };
  if (queue.empty() || stop_signal() != 0 || std::ranges::any_of(slots_, has_failed)) return false;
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
  pool_.add(std::make_unique<Fuzzer>(std::move(plan), std::filesystem::temp_directory_path()),
            is_wanted(slot.entry), [this, &slot](const Fuzzer& job) {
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
  pool_.add(std::make_unique<Inquiry>(std::vector{*seen}, examined), is_wanted(entry),
            [this, &slot, result, timed_out = seen->verdict == Verdict::TLE](Inquiry& inquiry) {
              if (!still_wanted(slot.entry)) return close(slot);
              CheckResult settled = result;
              settled.findings = inquiry.findings();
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
  slot.is_over = true;
  slot.result = std::move(result);
  for (; !slots_.empty() && slots_.front().is_over; slots_.pop_front()) {
    Slot& first = slots_.front();
    if (first.result && still_wanted(first.entry)) after(first.entry, *std::move(first.result));
  }
}

}  // namespace crosscheck
