#pragma once

#include "fuzz/campaign/record.hpp"

namespace crosscheck {

// Lines and branches of the solvers and references that the campaign's corpus reaches, by llvm-cov.
// Replays the shortest inputs first, for at most `seconds`. A missing tool only leaves a note.
Coverage measure_coverage(const CampaignRecord& record, const Path& dir, double seconds);

}  // namespace crosscheck
