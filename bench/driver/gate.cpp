#include "bench/driver/gate.hpp"

#include <fmt/format.h>
#include <sched.h>

#include <algorithm>

#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

double time_once(const Suite& suite, const std::string& name, int repetitions = 1) {
  return suite.run(filter_for({name}), repetitions, {"--unchecked"}).best(name);
}

// Cores differ in how busy their neighbours are.
void stay_on_this_core() {
  cpu_set_t core;
  CPU_ZERO(&core);
  CPU_SET(sched_getcpu(), &core);
  sched_setaffinity(0, sizeof core, &core);
}

Baseline other_build(const Suite& suite, const Path& program) {
  const Suite old{program, suite.flags};
  return {old.list("."), [=](const std::string& name) {
            return [=, old_first = false]() mutable {
              old_first = !old_first;
              const double first = time_once(old_first ? old : suite, name);
              const double second = time_once(old_first ? suite : old, name);
              return old_first ? second / first : first / second;
            };
          }};
}

Baseline saved_run(const Suite& suite, const Path& file) {
  const Timings saved = load_timings(file);
  remark(
      "warning: a saved run is less exact than a git revision, since the machine's speed may have "
      "changed since it was made");
  // Only this side can be measured again, so the doubt goes in its favour.
  return {saved.names, [=](const std::string& name) {
            const double before = estimate(saved.seconds.at(name)).median;
            return [=] { return time_once(suite, name, 3) / before; };
          }};
}

std::string result_line(const GateResult& result) {
  const auto& [change, ratio] = result.judgement;
  const bool is_bad = change == Change::slower || change == Change::too_noisy;
  return fmt::format("{:<44} {:.3f}  [{:.3f}, {:.3f}]  {:>3} pairs  {}", printable(result.name),
                     ratio.median, ratio.low, ratio.high, ratio.samples,
                     painted(is_bad ? Tone::bad : Tone::good, name_of(change)));
}

}  // namespace

const char* name_of(Change change) {
  switch (change) {
    case Change::faster: return "faster";
    case Change::same: return "no slowdown";
    case Change::slower: return "slower";
    case Change::too_noisy: return "too noisy to tell";
  }
  return "";
}

bool is_saved_run(const std::string& against) {
  return std::filesystem::is_regular_file(against) || against.ends_with(".json");
}

Baseline baseline_for(const Suite& suite, const std::string& against, const Path& dir) {
  return is_saved_run(against) ? saved_run(suite, against)
                               : other_build(suite, build_revision(against, dir));
}

std::vector<GateResult> run_gate(const Baseline& baseline, const std::vector<std::string>& names,
                                 const std::string& against, double threshold) {
  stay_on_this_core();
  say(fmt::format("CPU time now over CPU time in {}, with a 99% confidence interval:",
                  printable(against)));
  std::vector<GateResult> results;
  for (const std::string& name : names) {
    if (std::ranges::count(baseline.names, name) == 0) {
      say(fmt::format("{:<44} not in the other run", printable(name)));
      continue;
    }
    results.push_back({name, judge_change(baseline.sampler(name), threshold)});
    say(result_line(results.back()));
  }
  if (results.empty())
    throw UsageError(against + " has none of these benchmarks, so nothing was compared");
  return results;
}

}  // namespace crosscheck
