#include <algorithm>

#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"
#include "fuzz/campaign/campaign.hpp"
#include "fuzz/campaign/record.hpp"
#include "fuzz/campaign/report.hpp"

namespace crosscheck {
namespace {

void add_finding(FindingRecord& ours, const FindingRecord& theirs) {
  const bool theirs_is_better = ours.fixed != theirs.fixed
                                    ? ours.fixed
                                    : theirs.finding.input.size() < ours.finding.input.size();
  if (theirs_is_better) ours.finding = theirs.finding;
  ours.fixed = ours.fixed && theirs.fixed;
  for (const auto& [run, count] : theirs.counts)
    ours.counts[run] = std::max(ours.counts[run], count);
}

void add(CampaignRecord& ours, const CampaignRecord& theirs) {
  for (const auto& [id, run] : theirs.runs) {
    RunRecord& known = ours.runs.try_emplace(id, run).first->second;
    if (run.seconds > known.seconds) known = run;
  }
  for (const auto& [key, entry] : theirs.findings) {
    const auto [known, is_new] = ours.findings.emplace(key, entry);
    if (!is_new) add_finding(known->second, entry);
  }
}

// Of two records that saw a finding in the same runs, the one with the latest run has tried it
// last.
void drop_outdated(CampaignRecord& older, const CampaignRecord& newer) {
  if (older.runs.empty() || newer.runs.empty() ||
      older.runs.rbegin()->first > newer.runs.rbegin()->first)
    return;
  std::erase_if(older.findings, [&](const auto& entry) {
    const auto same = newer.findings.find(entry.first);
    return same != newer.findings.end() &&
           std::ranges::all_of(entry.second.counts, [&](const auto& count) {
             return same->second.counts.contains(count.first);
           });
  });
}

// A run that is still going has not been cut off.
CampaignRecord as_it_stands(const Path& dir) {
  CampaignRecord record = load_campaign(dir);
  if (!record.runs.empty() && is_locked(dir)) {
    remark(shown_path(dir) + " is still running, so this is what it has saved so far");
    record.runs.rbegin()->second.is_unfinished = false;
  }
  return record;
}

// Files are named by their contents, so one that is there already is the same.
void copy_missing(const Path& from, const Path& to) {
  if (!fs::is_directory(from)) return;
  for (const Path& folder : std::vector<Path>(fs::directory_iterator(from), {})) {
    for (const Path& file : files_in(folder)) {
      throw_if_stopped();
      const Path copy = to / folder.filename() / file.filename();
      if (!fs::exists(copy)) write_file(copy, read_file(file));
    }
  }
}

}  // namespace

CampaignRecord merge_campaigns(const std::vector<Path>& sources, const Path& dir) {
  CampaignRecord merged;
  for (const Path& source : sources) add(merged, as_it_stands(source));
  auto [lock, existing] = open_campaign(dir);
  drop_outdated(existing, merged);
  drop_outdated(merged, existing);
  add(merged, existing);

  for (const Path& source : sources) {
    copy_missing(campaign_corpus(source), campaign_corpus(dir));
    copy_missing(findings_folder(source, ""), findings_folder(dir, ""));
  }
  for (auto& [key, entry] : merged.findings)
    save(entry.finding, findings_folder(dir, entry.finding.problem));
  publish(merged, dir);
  merged.coverage = measure_coverage(merged, dir, std::clamp(merged.seconds() / 20, 3.0, 120.0));
  publish(merged, dir);
  return merged;
}

}  // namespace crosscheck
