// A campaign's findings, grouped so that one fault is one entry.
#pragma once

#include <set>

#include "crosscheck/linked/selection.hpp"
#include "fuzz/campaign/record.hpp"

namespace crosscheck {

// What came of trying a finding's input again.
struct Retried {
  bool fails;
  // Why it proves nothing that it did not, if that is so.
  std::string doubt;
};

// Marks it fixed or open, and says what changed. Only the user's word overrules a doubt.
void review(const std::string& key, FindingRecord& entry, const Retried& retried,
            const Words& declared_fixed);

class FindingBook {
 public:
  FindingBook(CampaignRecord& record, Path dir, std::string run, Selection selection)
      : record_(record),
        dir_(std::move(dir)),
        run_(std::move(run)),
        selection_(std::move(selection)) {}

  // Tries the findings of these problems against what is under test now, and marks each fixed or
  // open. Where a pass would prove nothing, only the keys in `declared_fixed` are closed.
  void retry(const Problems& problems, const Words& declared_fixed);

  // Confirming a hang takes seconds, and a second one would teach nothing. So this counts a
  // time-out towards an open hang of its problem, if there is one.
  bool count_as_known_hang(const Finding& seen);
  std::set<std::string> open_keys() const;
  void enter(Finding finding);

 private:
  Retried try_again(FindingRecord& entry, const Problem& problem) const;

  CampaignRecord& record_;
  Path dir_;
  std::string run_;
  Selection selection_;
};

}  // namespace crosscheck
