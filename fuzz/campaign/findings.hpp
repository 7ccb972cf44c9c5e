// A campaign's findings: confirmed, shrunk, and grouped so that one fault is one entry.
#pragma once

#include "fuzz/campaign/record.hpp"
#include "fuzz/fuzzer.hpp"

namespace crosscheck {

class FindingBook {
 public:
  FindingBook(CampaignRecord& record, Path dir, std::string run, Selection selection);

  // Tries the findings of these problems against what is under test now, and marks each fixed or
  // open.
  void retry(const Problems& problems);

  void consider(const Fuzzer& fuzzer, const Suspect& suspect);

 private:
  bool is_open(const std::string& key) const;
  void enter(Finding finding);

  CampaignRecord& record_;
  Path dir_;
  std::string run_;
  Selection selection_;
};

}  // namespace crosscheck
