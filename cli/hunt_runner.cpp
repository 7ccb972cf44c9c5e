#include "cli/hunt_runner.hpp"

#include "crosscheck/helpers/helper.hpp"
#include "fuzz/campaign/stress_campaign.hpp"

namespace crosscheck {
namespace {

CheckReport hunt_in(StressCampaign& campaign, const BeginHunt& begin) try {
  const std::unique_ptr<Hunting> hunting = begin();
  CheckReport report = campaign.follow(*hunting);
  report.inputs = hunting->compared();
  return report;
} catch (const HelperError& error) {
  campaign.note_failure(error.what());
  throw;
} catch (const HarnessError& error) {
  campaign.note_failure(error.what());
  throw;
}

}  // namespace

RunHunt hunt_runner(const Submission& program, const Options& options, const Path& dir,
                    const HuntOptions& hunting) {
  if (!is_in_a_campaign(options, hunting)) return std::bind_front(hunt_alone, hunting);
  const auto campaign = std::make_shared<StressCampaign>(
      dir, program.is_command ? program.name : Path(program.name).filename().string(), hunting,
      options.fixed);
  return [campaign](const BeginHunt& begin) { return hunt_in(*campaign, begin); };
}

}  // namespace crosscheck
