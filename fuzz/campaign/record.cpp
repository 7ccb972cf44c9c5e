#include "fuzz/campaign/record.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "crosscheck/problem/problem.hpp"
#include "crosscheck/system/json.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

Path record_file(const Path& dir) { return dir / "campaign.json"; }

// Names in the record become parts of paths.
void require_plain(const std::string& name) {
  if (name.empty() || name == "." || name == ".." || name.find('/') != std::string::npos ||
      on_one_line(name) != name) {
    throw InputError("'" + on_one_line(name) +
                     "' cannot be the name of a problem, a target or a file");
  }
}

// The file is named without its folder, so that a campaign can be moved.
void locate(Finding& finding, const Path& dir) {
  require_plain(finding.problem);
  if (finding.file.empty()) return;
  require_plain(Path(finding.file).filename());
  const Path file = findings_folder(dir, finding.problem) / Path(finding.file).filename();
  finding.file = fs::absolute(file).lexically_normal();
  // JSON cannot hold every byte.
  if (finding.blame == Blame::reader && fs::is_regular_file(fs::symlink_status(file)))
    finding.input = read_file(file);
}

CampaignRecord read_record(const Path& dir) {
  Json json = Json::parse(read_file(record_file(dir), SIZE_MAX));
  require_known_format(json.at("format"), dir);
  migrate_campaign(json);
  CampaignRecord record = json;
  for (auto& [key, entry] : record.findings) locate(entry.finding, dir);
  for (const auto& [id, run] : record.runs) {
    for (const auto& [name, target] : run.targets) {
      require_plain(name);
      require_plain(target.problem);
    }
  }
  return record;
}

}  // namespace

std::uint64_t RunRecord::executions() const {
  return sum_of(targets, [](const auto& entry) { return entry.second.counts.executions; });
}

RunRecord begin_run(std::uint64_t seed, int jobs) {
  const std::string now = fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)));
  return {now, seed, jobs, "", 0, {}, {}, true, {}, "", own_provenance()};
}

std::string new_id_for(const RunRecord& run) {
  return fmt::format("{}-{:08x}", run.started, std::random_device{}());
}

bool is_save_due(const Stopwatch& since_saved, double run_seconds) {
  return since_saved.seconds() > std::clamp(run_seconds / 20, 1.0, 15.0);
}

std::uint64_t FindingRecord::count() const { return sum_of(std::views::values(counts)); }

std::uint64_t CampaignRecord::executions() const {
  return sum_of(std::views::values(runs), &RunRecord::executions);
}

double CampaignRecord::seconds() const {
  return sum_of(std::views::values(runs), &RunRecord::seconds);
}

std::size_t CampaignRecord::open_findings() const {
  return std::ranges::count_if(findings, [](const auto& entry) { return !entry.second.fixed; });
}

std::size_t CampaignRecord::unfinished_runs() const {
  return std::ranges::count_if(runs, [](const auto& entry) { return entry.second.is_unfinished; });
}

void CampaignRecord::take_up_work(const RunRecord& next) {
  for (auto& [id, run] : runs) {
    if (run.program.empty() == next.program.empty()) run.is_unfinished = false;
  }
}

void require_findings(const CampaignRecord& record, const Words& keys) {
  const Words known = mapped(std::views::keys(record.findings));
  for (const std::string& key : keys) {
    if (!record.findings.contains(key)) reject_name("finding", key, known);
  }
}

bool is_campaign(const Path& dir) { return fs::exists(record_file(dir)); }

CampaignRecord load_campaign(const Path& dir) {
  if (!is_campaign(dir))
    throw UsageError(dir.string() + " is not a campaign: it has no campaign.json");
  const auto damaged = [&](const std::exception& error) {
    return UsageError("{} is damaged, and was left untouched: {}", record_file(dir).string(),
                      error.what());
  };
  try {
    return read_record(dir);
  } catch (const Json::exception& error) {
    throw damaged(error);
  } catch (const InputError& error) {
    throw damaged(error);
  }
}

std::pair<Descriptor, CampaignRecord> open_campaign(const Path& dir) {
  // A folder that will be refused must not even gain a lock file.
  if (is_campaign(dir)) load_campaign(dir);
  Descriptor lock = lock_folder(dir);
  return {std::move(lock), is_campaign(dir) ? load_campaign(dir) : CampaignRecord{}};
}

void save_campaign(const CampaignRecord& record, const Path& dir) {
  CampaignRecord stored = record;
  for (auto& [key, entry] : stored.findings)
    entry.finding.file = Path(entry.finding.file).filename();
  Json json{{"format", format_version}};
  json.update(Json(stored));
  write_file(record_file(dir), json_text(json), Durability::synced);
}

Path campaign_corpus(const Path& dir, const std::string& target) { return dir / "corpus" / target; }

}  // namespace crosscheck
