// A campaign runs each target in short turns, each a plain libFuzzer process. So a crash costs one
// turn, memory cannot creep up over a night, and nothing depends on libFuzzer's fork mode.
#pragma once

#include "crosscheck/linked/selection.hpp"
#include "fuzz/campaign/record.hpp"

namespace crosscheck {

struct CampaignOptions {
  Problems problems;
  Selection selection;
  std::uint64_t seed;
  double seconds;
  int jobs;
  Path dir;
  // The keys of findings that the user says are fixed, where a pass cannot show it.
  std::vector<std::string> declared_fixed = {};
};

// Starts or resumes the campaign in `dir`. Saves and reports on a stop signal too.
CampaignRecord run_campaign(const CampaignOptions& options);

// Adds the campaigns in `sources` to the one in `dir`, which need not exist, and reports on it.
CampaignRecord merge_campaigns(const std::vector<Path>& sources, const Path& dir);

struct Folded {
  int findings = 0;
  int inputs = 0;
  // For each file that is no valid input, a complaint that names it.
  std::vector<std::string> left_out;
};

// Adds a campaign's findings, and those of its inputs that reach something new, to a corpus.
Folded fold_campaign(const Path& dir, const Problem& problem, const Path& corpus);

}  // namespace crosscheck
