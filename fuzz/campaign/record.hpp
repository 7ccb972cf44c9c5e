// All that a campaign knows, as kept in DIR/campaign.json. Each run has an id, and everything that
// is counted is counted by run, so merging the same campaign twice changes nothing.
#pragma once

#include "crosscheck/engine/finding.hpp"
#include "crosscheck/system/provenance.hpp"
#include "fuzz/counts.hpp"

namespace crosscheck {

struct TargetRecord {
  std::string problem;
  FuzzCounts counts;
  // Summed over the workers.
  double seconds = 0;
  int edges = 0;
  int peak_mb = 0;

  void operator+=(const TargetRecord& more) {
    problem = more.problem;
    counts += more.counts;
    seconds += more.seconds;
    edges = std::max(edges, more.edges);
    peak_mb = std::max(peak_mb, more.peak_mb);
  }
  bool is_for_reader(const std::string& name) const { return name == problem + "-reader"; }
};

struct Snapshot {
  double seconds = 0;
  std::uint64_t executions = 0;
  int edges = 0;
  // Of the largest worker.
  int resident_mb = 0;
};

struct RunRecord {
  std::string started;
  std::uint64_t seed = 0;
  int jobs = 0;
  std::string mutant;
  double seconds = 0;
  std::map<std::string, TargetRecord> targets;
  std::vector<Snapshot> timeline;
  // True from its start until it ends in order, or until a later run takes up its work.
  bool is_unfinished = false;
  // What went wrong on the way, and how often.
  std::map<std::string, int> notes = {};
  // For `stress`: the program under test.
  std::string program = {};
  Provenance build = {};

  std::uint64_t executions() const;
  // The gap between samples grows, so that their number grows only with the logarithm of the time.
  bool is_sample_due() const {
    return timeline.empty() || seconds > timeline.back().seconds * 1.03 || !is_unfinished;
  }
};

RunRecord begin_run(std::uint64_t seed, int jobs);
std::string new_id_for(const RunRecord& run);
bool is_save_due(const Stopwatch& since_saved, double run_seconds);

struct FindingRecord {
  Finding finding;
  bool fixed = false;
  // Confirmed inputs, by run.
  std::map<std::string, std::uint64_t> counts;

  std::uint64_t count() const;
};

struct FileCoverage {
  std::string file;
  int lines = 0;
  int lines_reached = 0;
  int branches = 0;
  int branches_reached = 0;
  Words not_reached;
};

struct Coverage {
  // How it was measured, or why it was not.
  std::string note = "Coverage is measured when a run ends.";
  std::vector<FileCoverage> files;
};

struct CampaignRecord {
  // By id. Ids sort by starting time.
  std::map<std::string, RunRecord> runs;
  // By the finding's key.
  std::map<std::string, FindingRecord> findings;
  Coverage coverage;

  std::uint64_t executions() const;
  double seconds() const;
  std::size_t open_findings() const;
  std::size_t unfinished_runs() const;
  // A run makes up for those of its own command that were cut off.
  void take_up_work(const RunRecord& next);
};

// These names are the stored format.
CROSSCHECK_JSON_FIELDS(TargetRecord, problem, counts, seconds, edges, peak_mb)
CROSSCHECK_JSON_FIELDS(Snapshot, seconds, executions, edges, resident_mb)
CROSSCHECK_JSON_FIELDS(RunRecord, started, seed, jobs, mutant, seconds, targets, timeline,
                       is_unfinished, notes, program, build)
CROSSCHECK_JSON_FIELDS(FindingRecord, finding, fixed, counts)
CROSSCHECK_JSON_FIELDS(FileCoverage, file, lines, lines_reached, branches, branches_reached,
                       not_reached)
CROSSCHECK_JSON_FIELDS(Coverage, note, files)
CROSSCHECK_JSON_FIELDS(CampaignRecord, runs, findings, coverage)

// Throws UsageError for a key that no finding has.
void require_findings(const CampaignRecord& record, const Words& keys);

// Brings a campaign.json of an earlier release up to date.
void migrate_campaign(Json& campaign);

bool is_campaign(const Path& dir);

// Reads only. Throws UsageError if the folder is no campaign, is damaged, or has a newer format.
CampaignRecord load_campaign(const Path& dir);

// Locks the folder, and loads its campaign or starts an empty one. Throws UsageError if it is busy.
std::pair<Descriptor, CampaignRecord> open_campaign(const Path& dir);

void save_campaign(const CampaignRecord& record, const Path& dir);

// Where a target's inputs are kept.
Path campaign_corpus(const Path& dir, const std::string& target = "");

// Lines and branches of the solvers and references that the campaign's corpus reaches, by llvm-cov.
// Replays the shortest inputs first, for at most `seconds`. A missing tool only leaves a note.
Coverage measure_coverage(const CampaignRecord& record, const Path& dir, double seconds);

}  // namespace crosscheck
