// All that earlier releases stored in another way than today. Their sentences are stored data, so
// they must stay here as they were.

#include "crosscheck/system/json.hpp"
#include "fuzz/campaign/record.hpp"

namespace crosscheck {

void migrate_campaign(Json& campaign) {
  // The first release did not mark runs. But it measured coverage only when a run ended in order.
  const bool never_ended =
      campaign.at("coverage").at("note") == "Coverage is measured when a run ends.";
  for (Json& run : campaign.at("runs")) {
    run.emplace("is_unfinished", never_ended);
    run.emplace("notes", Json::object());
    run.emplace("program", "");
    run.emplace("build", Json::object());
    for (Json& target : run.at("targets")) target.at("counts").emplace("by_plain_solver", 0);
  }
  // It did not count a finding's runs either.
  for (Json& entry : campaign.at("findings")) {
    Json& finding = entry.at("finding");
    if (finding.at("got") == "a failure that did not repeat in a new process" &&
        !finding.contains("runs"))
      finding.update({{"failures", 1}, {"runs", 2}});
  }
}

}  // namespace crosscheck
