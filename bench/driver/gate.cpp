#include "bench/driver/gate.hpp"

#include <fmt/format.h>
#include <sched.h>

#include <array>

#include "bench/driver/machine_code.hpp"
#include "bench/driver/revision.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

double time_once(const Suite& suite, const std::string& name, int repetitions,
                 const Words& flags = {}) {
  return suite.run(filter_for({name}), repetitions, joined({"--unchecked"}, flags)).best(name);
}

// Cores differ in how busy their neighbours are.
void stay_on_this_core() {
  cpu_set_t core;
  CPU_ZERO(&core);
  CPU_SET(sched_getcpu(), &core);
  sched_setaffinity(0, sizeof core, &core);
}

Baseline other_build(const Suite& suite, const BuildFolder& theirs) {
  const Suite old{theirs.bench_program(), suite.flags};
  const Words names = old.list(".");
  return {names,
          [=](const std::string& name) {
            // The closer together two timings are, the more of their noise they share. So they are
            // short, and the best of a few where one call is quick.
            const Words brief{"--benchmark_min_time=0.0005"};
            const int tries = time_once(suite, name, 1, brief) < 0.002 ? 4 : 1;
            return [=, old_first = false]() mutable {
              old_first = !old_first;
              const double first = time_once(old_first ? old : suite, name, tries, brief);
              const double second = time_once(old_first ? suite : old, name, tries, brief);
              return old_first ? second / first : first / second;
            };
          },
          with_same_code(names, BuildFolder::own().value(), theirs)};
}

Baseline saved_run(const Suite& suite, const Path& file) {
  const Timings saved = load_timings(file);
  remark(
      "warning: a saved run is less exact than a git revision, since the machine's speed may have "
      "changed since it was made");
  warn_of_other_provenance(saved);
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
  constexpr std::array names{"faster", "no slowdown", "slower", "too noisy to tell"};
  return names.at(static_cast<int>(change));
}

bool is_saved_run(const std::string& against) {
  return fs::is_regular_file(against) || against.ends_with(".json");
}

void warn_of_other_provenance(const Timings& saved) {
  const Provenance before = saved.provenance();
  const Provenance& now = own_provenance();
  if (before == Provenance{})
    return remark("warning: the saved run does not name its commit, CPU and compiler");
  const auto source = [](const Provenance& one) {
    return fmt::format("{:.12}{}", one.commit, one.changed ? " with changes" : "");
  };
  for (const auto& [what, theirs, ours] : {std::tuple("commit", source(before), source(now)),
                                           {"CPU", before.cpu, now.cpu},
                                           {"compiler", before.compiler, now.compiler}}) {
    if (theirs == ours) continue;
    remark(on_one_line(fmt::format("warning: the saved run has another {}: '{}' then, and '{}' now",
                                   what, theirs, ours)));
  }
}

Baseline baseline_for(const Suite& suite, const std::string& against, const Path& dir) {
  return is_saved_run(against) ? saved_run(suite, against)
                               : other_build(suite, build_revision(against, dir));
}

std::vector<GateResult> run_gate(const Baseline& baseline, const Words& names,
                                 const std::string& against, double threshold) {
  stay_on_this_core();
  bool has_heading = false;
  StatusLine status;
  std::vector<GateResult> results;
  for (const std::string& name : names) {
    if (!contains(baseline.names, name)) continue;
    if (contains(baseline.same_code, name)) {
      results.push_back({name, {Change::same, {1, 1, 1, 0}}, true});
      continue;
    }
    status.show("timing " + on_one_line(name));
    results.push_back({name, judge_change(baseline.sampler(name), threshold)});
    if (results.back().judgement.change == Change::same) continue;
    if (!std::exchange(has_heading, true))
      say(fmt::format("CPU time now over CPU time in {}, with a 99% confidence interval:",
                      printable(against)));
    say(result_line(results.back()));
  }
  if (!results.empty() && results.size() < names.size()) {
    say(fmt::format("Left out, since {} does not have them: {}.", printable(against),
                    counted(names.size() - results.size(), "benchmark")));
  }
  if (results.empty())
    throw UsageError(against + " has none of these benchmarks, so nothing was compared");
  return results;
}

}  // namespace crosscheck
