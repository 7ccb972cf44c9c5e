// Which source gives the next case, and how much of its time may go to extra runs. The sources
// take turns from the start, so a fault that needs a large input does not wait behind tiny ones.
#pragma once

#include <unordered_set>

#include "crosscheck/engine/hunt.hpp"

namespace crosscheck {

// Counted work decides the order, so a seed repeats it. The clock only says when to stop.
// Not thread-safe.
class SourceSchedule {
 public:
  struct Account {
    Source source;
    SourceCount count;
    std::size_t next = 0;
    bool is_exhausted = false;
    // Turns under way, which are expected to cost as much as the last.
    int open = 0;
    double last_seconds = 0;
    double sanitized_seconds = 0;
    double repeated_seconds = 0;
    // As a Budget counts it.
    double work = 0;
    double last_work = 0;
  };

  SourceSchedule(std::vector<Source> sources, const HuntOptions& options);

  // The source that has had least for its share. Null when there is nothing left to do.
  Account* begin(double elapsed);
  static void end(Account& account, double seconds);
  void end_generated_sources();

  // Whether a case that passed in a warm host should be run in an ordinary process too.
  bool should_repeat(const Account& account, const Case& test);
  void note_fresh_run(double seconds);
  bool should_sanitize(const Account& account) const;

  std::vector<SourceCount> counts() const;
  // Whether a pass needs a generated case, and none could be compared.
  bool lacks_generated_case() const;

 private:
  bool has_generated_case() const;
  bool has_joined(const Account& account, double elapsed) const;
  Account* next_among(const std::function<bool(const Account&)>& may_go);
  bool is_owed_a_turn(const Account& account, double elapsed) const;

  HuntOptions options_;
  std::vector<Account> accounts_;
  std::unordered_set<std::size_t> repeated_answers_;
  double quickest_fresh_seconds_ = 0.1;
  int repeats_ = 0;
  std::uint64_t turns_ = 0;
};

}  // namespace crosscheck
