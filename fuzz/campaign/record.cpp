#include "fuzz/campaign/record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/system/json.hpp"

// Like the library's macro, which in older releases knows only the unordered Json.
#define CROSSCHECK_STORED(Type, ...)                                           \
  static void to_json(Json& nlohmann_json_j, const Type& nlohmann_json_t) {    \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_TO, __VA_ARGS__))   \
  }                                                                            \
  static void from_json(const Json& nlohmann_json_j, Type& nlohmann_json_t) {  \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_FROM, __VA_ARGS__)) \
  }

namespace crosscheck {

// These names are the stored format.
CROSSCHECK_STORED(TargetRecord, problem, counts, seconds, edges, peak_mb)
CROSSCHECK_STORED(Sample, seconds, executions, edges, resident_mb)
CROSSCHECK_STORED(RunRecord, started, seed, jobs, mutant, seconds, targets, timeline)
CROSSCHECK_STORED(FindingRecord, finding, fixed, counts)
CROSSCHECK_STORED(FileCoverage, file, lines, lines_reached, branches, branches_reached, not_reached)
CROSSCHECK_STORED(Coverage, note, files)
CROSSCHECK_STORED(CampaignRecord, runs, findings, coverage)

namespace {

Path record_file(const Path& dir) { return dir / "campaign.json"; }

// The file is named without its folder, so that a campaign can be moved.
void locate(Finding& finding, const Path& dir) {
  const Path file =
      findings_folder(dir, Path(finding.problem).filename()) / Path(finding.file).filename();
  finding.file = std::filesystem::absolute(file).lexically_normal();
  // JSON cannot hold every byte.
  if (finding.solver == reader_name && std::filesystem::exists(file))
    finding.input = read_file(file);
}

}  // namespace

std::uint64_t RunRecord::executions() const {
  std::uint64_t total = 0;
  for (const auto& [name, target] : targets) total += target.counts.executions;
  return total;
}

std::uint64_t FindingRecord::count() const {
  std::uint64_t total = 0;
  for (const auto& [run, count] : counts) total += count;
  return total;
}

std::uint64_t CampaignRecord::executions() const {
  std::uint64_t total = 0;
  for (const auto& [id, run] : runs) total += run.executions();
  return total;
}

double CampaignRecord::seconds() const {
  double total = 0;
  for (const auto& [id, run] : runs) total += run.seconds;
  return total;
}

std::size_t CampaignRecord::open_findings() const {
  return std::ranges::count_if(findings, [](const auto& entry) { return !entry.second.fixed; });
}

bool is_campaign(const Path& dir) { return std::filesystem::exists(record_file(dir)); }

CampaignRecord load_campaign(const Path& dir) {
  if (!is_campaign(dir))
    throw UsageError(dir.string() + " is not a campaign: it has no campaign.json");
  try {
    const Json json = Json::parse(read_file(record_file(dir), std::string::npos));
    require_known_format(json.at("format"), dir);
    CampaignRecord record = json;
    for (auto& [key, entry] : record.findings) locate(entry.finding, dir);
    return record;
  } catch (const Json::exception& error) {
    throw UsageError(fmt::format("{} is damaged, and was left untouched: {}",
                                 record_file(dir).string(), error.what()));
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
