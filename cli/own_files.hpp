// What `stress` and `slow` share: a problem made of the user's own files, and a campaign.
#pragma once

#include "cli/commands.hpp"
#include "crosscheck/spec/problem_spec.hpp"
#include "fuzz/campaign/stress_campaign.hpp"

namespace crosscheck {

// The reference is - if there is none.
ProblemSpec spec_of_files(const std::string& reference, const Words& generators,
                          const Options& options);

// Null for a quick run.
std::unique_ptr<StressCampaign> campaign_for(const Submission& program, const Options& options,
                                             const Path& dir, const HuntOptions& hunting);

// Runs the hunt that `begin` gives, as part of the campaign if there is one.
CheckReport hunted_in(StressCampaign* campaign, const HuntOptions& options,
                      const std::function<std::unique_ptr<Hunting>()>& begin);

}  // namespace crosscheck
