// A run of `stress` or `slow`, or of one program on a folder, as part of a campaign. Unlike a
// fuzzer's, it ends at its first finding, since there is only one program and it has to be mended.
#pragma once

#include "crosscheck/stress/hunting.hpp"
#include "fuzz/campaign/record.hpp"

namespace crosscheck {

class StressCampaign {
 public:
  // Locks the folder. It saves nothing yet, so a mistake in the arguments leaves no run behind.
  // Other machines should know the program by the same name.
  StressCampaign(Path dir, std::string program, HuntOptions options, Words declared_fixed);

  // Runs it, and saves as it goes.
  CheckReport follow(Hunting& hunting);
  // The run stays unfinished, so the campaign is no pass.
  void note_failure(const std::string& text);

 private:
  void count(const Hunting& hunting, const std::vector<SourceCount>& counts, double seconds);
  void close_fixed(const Hunting& hunting);
  void save(const Hunting* hunting = nullptr);

  Path dir_;
  HuntOptions options_;
  Words declared_fixed_;
  Descriptor lock_;
  CampaignRecord record_;
  RunRecord run_;
  std::string id_;
  bool has_passed_earlier_ = false;
  Stopwatch since_saved_;
};

}  // namespace crosscheck
