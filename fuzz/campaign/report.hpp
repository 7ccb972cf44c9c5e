// What a campaign tells people and scripts.
#pragma once

#include "fuzz/campaign/record.hpp"

namespace crosscheck {

// The text of report.json.
std::string report_json(const CampaignRecord& record);

// The text of report.html.
std::string report_page(const CampaignRecord& record);

// "No findings in 1,000 executions over 2 h 0 min."
std::string headline(const CampaignRecord& record);

// The problems of which no input was held to the reference.
Words unchecked_problems(const std::map<std::string, TargetRecord>& targets);

// Why it is no pass that the campaign has no open finding, or nothing if it is one.
std::string why_no_pass(const CampaignRecord& record);

std::string how_to_try_again(const Finding& finding);

// What went wrong on the way, in all runs.
Words notes_of(const CampaignRecord& record);

// The users' programs, and the linked solvers.
Words tested_in(const CampaignRecord& record);

// Those of the runs, without repeats.
std::vector<Provenance> builds_of(const CampaignRecord& record);

// For each target of which the reference judged only a share.
Words who_judged(const CampaignRecord& record);

// Each target's figures, summed over the runs.
std::map<std::string, TargetRecord> target_totals(const CampaignRecord& record);
Rows target_rows(const CampaignRecord& record);

// Saves the record, and both reports beside it.
void publish(const CampaignRecord& record, const Path& dir);

}  // namespace crosscheck
