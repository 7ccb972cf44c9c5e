#include "fuzz/campaign/campaign.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <list>

#include "crosscheck/engine/triage.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"
#include "fuzz/campaign/findings.hpp"
#include "fuzz/campaign/lane.hpp"
#include "fuzz/campaign/report.hpp"
#include "fuzz/examine.hpp"
#include "fuzz/worker.hpp"

namespace crosscheck {
namespace {

Path work_folder(const Path& dir) { return dir / ".work"; }

void add_to(RunRecord& run, const Worker& fuzzer) {
  const Target& target = fuzzer.plan().target;
  const FuzzCounts counts = fuzzer.counts();
  run.targets[target.name()] +=
      {target.problem->name, counts, fuzzer.seconds(), fuzzer.edges(), counts.peak_mb};
}

// Once it has begun, a stop signal does not end this, since that would lose what was found.
std::vector<Finding> examine_all(const FuzzPlan& plan, const std::vector<Finding>& failures,
                                 std::set<std::string> known) {
  TriageBudget budget{stop_signal() != 0 ? 1.0 : 5.0, 1, std::move(known)};
  const Uninterrupted whole;
  std::vector<Finding> findings;
  for (const Finding& seen : failures) {
    for (const Finding& found : examine(*plan.target.problem, plan.selection, seen, budget)) {
      findings.push_back(found);
      budget.known.insert(found.key());
    }
  }
  return findings;
}

class Campaign {
 public:
  Campaign(const CampaignOptions& options, CampaignRecord record)
      : options_(options),
        record_(std::move(record)),
        finished_(begin_run(options.seed, options.jobs)),
        id_(new_id_for(finished_)),
        findings_(record_, options.dir, id_, options.selection),
        // A resumed run must not repeat the inputs of the last one.
        random_(options.seed, "campaign", record_.runs.size()),
        pool_(options.jobs) {
    finished_.mutant = options.selection.mutant;
    for (const Problem* problem : options.problems)
      finished_.targets[problem->name].problem = problem->name;
    using enum Target::Kind;
    for (const Target::Kind kind : {small, full_size, reader, large}) {
      if (kind == reader && !options.selection.mutant.empty()) continue;
      for (const Problem* problem : options.problems) {
        if (kind != large || suits_sampler(*problem))
          lanes_.emplace_back(Target{problem, kind}, options.dir);
      }
    }
  }

  CampaignRecord run() {
    findings_.retry(options_.problems, options_.declared_fixed);
    record_.take_up_work(finished_);

    elapsed_ = {};
    save();
    StatusLine status(30);
    pool_.run([this] { return start_turn(); },
              [&] {
                elapsed_.tick();
                if (status.is_due()) status.show(status_text());
                if (is_save_due(since_saved_, elapsed_.seconds())) save();
              });
    finished_.is_unfinished = false;
    save();
    add_coverage();
    return record_;
  }

  std::vector<std::string> unchecked() const { return unchecked_problems(finished_.targets); }

 private:
  bool goes_on() const { return elapsed_.seconds() < options_.seconds && stop_signal() == 0; }

  // Turns start short, so that every target runs early and little is unsaved at any time.
  bool start_turn() {
    if (!goes_on()) return false;
    Lane& lane = *std::ranges::min_element(lanes_, {}, &Lane::turn);
    const double fair_part =
        options_.seconds * options_.jobs / static_cast<double>(options_.problems.size());
    const double seconds = std::clamp(elapsed_.seconds() / 8, std::min(2.0, fair_part), 60.0);
    lane.charge(seconds);
    const auto start = lane.target().kind == Target::Kind::large ? start_sampler : start_fuzzer;
    std::unique_ptr<Worker> fuzzer = start({lane.target(), options_.selection, random_.next(), 0,
                                            seconds, lane.starting_inputs(seconds, random_), true},
                                           work_folder(options_.dir));
    const Worker& started = **fuzzers_.insert(fuzzers_.end(), fuzzer.get());
    // libFuzzer times its own turn, but no shorter one than two seconds.
    const auto wanted = [this, &started, seconds] {
      return goes_on() && (seconds >= 2 || started.seconds() < seconds);
    };
    pool_.add(std::move(fuzzer), wanted,
              [this, &lane](const Worker& ended) { collect(lane, ended); });
    return true;
  }

  void collect(Lane& lane, const Worker& fuzzer) {
    fuzzers_.remove(&fuzzer);
    add_to(finished_, fuzzer);
    // A sampler ends at its first failure, and would otherwise start again at once.
    if (lane.target().kind != Target::Kind::large)
      lane.charge(fuzzer.seconds() - fuzzer.plan().seconds);
    largest_mb_ = std::max(largest_mb_, fuzzer.counts().peak_mb);
    if (const auto signal = fuzzer.killed_by(); signal && stop_signal() == 0) {
      note(fmt::format("The fuzzer {} was killed from outside, by {}, and the campaign went on.",
                       lane.target().name(), *signal));
    }
    std::vector<Finding> failures = fuzzer.failures();
    lane.keep(fuzzer.new_inputs());
    for (const Finding& seen : failures) lane.set_aside(seen.input);
    std::erase_if(failures,
                  [&](const Finding& seen) { return findings_.count_as_known_hang(seen); });
    if (failures.empty()) return;

    const auto examined = [&] {
      return examine_all(fuzzer.plan(), failures, findings_.open_keys());
    };
    pool_.add(std::make_unique<TriageJob>(failures, examined), {}, [this](TriageJob& job) {
      const std::vector<Finding> found = job.findings();
      for (const Finding& finding : found) findings_.enter(finding);
      if (found.empty()) note("A fuzzer timed out on an input that passes without the sanitizers.");
      save();
    });
  }

  void note(const std::string& text) {
    if (++finished_.notes[text] == 1) remark(text);
  }

  // After a stop signal it gets a second, and a stop signal that comes now ends it.
  void add_coverage() try {
    const double seconds = stop_signal() != 0 ? 1 : std::min(2 + options_.seconds / 20, 120.0);
    std::optional<Uninterrupted> whole;
    if (stop_signal() != 0) whole.emplace();
    record_.coverage = measure_coverage(record_, options_.dir, seconds);
    publish(record_, options_.dir);
  } catch (const Interrupted&) {
    return;
  }

  RunRecord so_far() const {
    RunRecord run = finished_;
    run.seconds = elapsed_.seconds();
    for (const Worker* fuzzer : fuzzers_) add_to(run, *fuzzer);
    return run;
  }

  static int edges_of(const RunRecord& run) {
    return sum_of(std::views::values(run.targets), &TargetRecord::edges);
  }

  void save() {
    RunRecord run = so_far();
    std::vector<Snapshot>& timeline = finished_.timeline;
    if (run.is_sample_due()) {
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
  // This run, without the fuzzers that are still going.
  RunRecord finished_;
  std::string id_;
  FindingBook findings_;
  Random random_;
  std::list<Lane> lanes_;
  Pool pool_;
  std::list<const Worker*> fuzzers_;
  int largest_mb_ = 0;
  ActiveClock elapsed_;
  Stopwatch since_saved_;
};

}  // namespace

CampaignRecord run_campaign(const CampaignOptions& options) {
  for (const Problem* problem : options.problems) {
    if (!Target{problem, Target::Kind::small}.program()) throw HarnessError(why_no_fuzzers);
  }
  const auto [lock, record] = open_campaign(options.dir);
  require_findings(record, options.declared_fixed);
  // What a killed run left.
  fs::remove_all(work_folder(options.dir));
  Campaign campaign(options, record);
  CampaignRecord result = campaign.run();
  if (!campaign.unchecked().empty() && result.open_findings() == 0 && stop_signal() == 0) {
    throw HarnessError(
        "no valid input of {} was checked in that time, so this is not a pass: give a "
        "longer --time",
        campaign.unchecked().front());
  }
  return result;
}

}  // namespace crosscheck
