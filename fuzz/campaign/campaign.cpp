#include "fuzz/campaign/campaign.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <random>

#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"
#include "fuzz/campaign/coverage.hpp"
#include "fuzz/campaign/findings.hpp"
#include "fuzz/campaign/lane.hpp"
#include "fuzz/campaign/report.hpp"

namespace crosscheck {
namespace {

std::string now_in_utc() {
  const std::time_t now = std::time(nullptr);
  return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(now));
}

Path work_folder(const Path& dir) { return dir / ".work"; }

struct Worker {
  Worker(Lane& its_lane, FuzzPlan plan, const Path& folder)
      : lane(its_lane), fuzzer(std::move(plan), folder) {}

  void add_to(RunRecord& run) const {
    TargetRecord& target = run.targets[lane.target().name()];
    target.problem = lane.target().problem->name;
    target.counts += fuzzer.counts();
    target.seconds += elapsed.seconds();
    target.edges = std::max(target.edges, fuzzer.edges());
    target.peak_mb = std::max(target.peak_mb, fuzzer.resident_mb());
  }

  Lane& lane;
  Fuzzer fuzzer;
  Stopwatch elapsed;
};

class Campaign {
 public:
  Campaign(const CampaignOptions& options, CampaignRecord record)
      : options_(options),
        record_(std::move(record)),
        finished_{now_in_utc(), options.seed, options.jobs, options.selection.mutant, 0, {}, {}},
        id_(fmt::format("{}-{:08x}", finished_.started, std::random_device{}())),
        findings_(record_, options.dir, id_, options.selection),
        // A resumed run must not repeat the inputs of the last one.
        random_(options.seed, "campaign", record_.runs.size()) {
    using enum Target::Kind;
    for (const Target::Kind kind : {small, full_size, reader}) {
      if (kind == reader && !options.selection.mutant.empty()) continue;
      for (const Problem* problem : options.problems)
        lanes_.emplace_back(Target{problem, kind}, options.dir);
    }
  }

  CampaignRecord run() {
    {
      // Work that is cut short would lose what it had found.
      const Uninterrupted whole;
      findings_.retry(options_.problems);
    }
    elapsed_ = {};
    save();
    StatusLine status(30);
    while (seconds_left() > 0 && stop_signal() == 0) {
      while (std::ssize(workers_) < options_.jobs) start_worker();
      reap(false);
      if (status.is_due()) status.show(status_text());
      if (since_saved_.seconds() > std::clamp(elapsed_.seconds() / 20, 1.0, 15.0)) save();
    }
    const double seconds_for_coverage = stop_signal() != 0 ? 1 : 2 + options_.seconds / 20;
    const Uninterrupted whole;
    reap(true);
    save();
    record_.coverage =
        measure_coverage(record_, options_.dir, std::min(seconds_for_coverage, 120.0));
    publish(record_, options_.dir);
    return record_;
  }

  // What this run compared with the reference.
  std::uint64_t cases() const {
    std::uint64_t total = 0;
    for (const auto& [name, target] : finished_.targets)
      total += name.ends_with("-reader") ? 0 : target.counts.valid;
    return total;
  }

 private:
  double seconds_left() const { return options_.seconds - elapsed_.seconds(); }

  // Turns start short, so that every target runs early and little is unsaved at any time.
  void start_worker() {
    Lane& lane = *std::ranges::min_element(lanes_, {}, &Lane::turn);
    const double seconds = std::clamp(elapsed_.seconds() / 8, 2.0, 60.0);
    lane.charge(seconds);
    workers_.emplace_back(lane,
                          FuzzPlan{lane.target(), options_.selection, random_.next(), 0, seconds,
                                   lane.starting_inputs(random_), true},
                          work_folder(options_.dir));
  }

  void reap(bool all) {
    if (all) {
      for (Worker& worker : workers_) worker.fuzzer.stop();
    }
    const Uninterrupted whole;
    for (auto worker = workers_.begin(); worker != workers_.end();) {
      if (!worker->fuzzer.wait(0.02 / options_.jobs)) {
        ++worker;
        continue;
      }
      std::list<Worker> ended;
      ended.splice(ended.end(), workers_, worker++);
      collect(ended.front());
    }
  }

  void collect(Worker& worker) {
    worker.add_to(finished_);
    worker.lane.charge(worker.elapsed.seconds() - worker.fuzzer.plan().seconds);
    largest_mb_ = std::max(largest_mb_, worker.fuzzer.resident_mb());
    const std::vector<Suspect> suspects = worker.fuzzer.suspects();
    worker.lane.keep(worker.fuzzer.new_inputs());
    for (const Suspect& suspect : suspects) {
      worker.lane.set_aside(suspect.input);
      findings_.consider(worker.fuzzer, suspect);
    }
    if (!suspects.empty()) save();
  }

  RunRecord so_far() const {
    RunRecord run = finished_;
    run.seconds = elapsed_.seconds();
    for (const Worker& worker : workers_) worker.add_to(run);
    return run;
  }

  static int edges_of(const RunRecord& run) {
    int edges = 0;
    for (const auto& [name, target] : run.targets) edges += target.edges;
    return edges;
  }

  void save() {
    RunRecord run = so_far();
    std::vector<Sample>& timeline = finished_.timeline;
    // The gap between samples grows, so that their number grows only with the logarithm of the
    // time.
    if (timeline.empty() || run.seconds > timeline.back().seconds * 1.03 || workers_.empty()) {
      timeline.push_back(
          {run.seconds, run.executions(), edges_of(run), std::exchange(largest_mb_, 0)});
    }
    run.timeline = timeline;
    record_.runs[id_] = std::move(run);
    publish(record_, options_.dir);
    since_saved_ = {};
  }

  std::string status_text() const {
    const RunRecord run = so_far();
    return fmt::format("{} of {}: {} executions, {} edges, {}", format_duration(run.seconds),
                       format_duration(options_.seconds), with_commas(run.executions()),
                       with_commas(edges_of(run)), counted(record_.open_findings(), "finding"));
  }

  const CampaignOptions& options_;
  CampaignRecord record_;
  // This run, without the workers that are still going.
  RunRecord finished_;
  std::string id_;
  FindingBook findings_;
  Random random_;
  std::list<Lane> lanes_;
  std::list<Worker> workers_;
  int largest_mb_ = 0;
  Stopwatch elapsed_;
  Stopwatch since_saved_;
};

}  // namespace

CampaignRecord run_campaign(const CampaignOptions& options) {
  for (const Problem* problem : options.problems) {
    if (!Target{problem, Target::Kind::small}.program()) throw HarnessError(why_no_fuzzers);
  }
  const auto [lock, record] = open_campaign(options.dir);
  // What a killed run left.
  std::filesystem::remove_all(work_folder(options.dir));
  Campaign campaign(options, record);
  CampaignRecord result = campaign.run();
  if (campaign.cases() == 0 && result.open_findings() == 0 && stop_signal() == 0) {
    throw HarnessError(
        "no input was checked in that time, so this is not a pass: give a longer --time");
  }
  return result;
}

}  // namespace crosscheck
