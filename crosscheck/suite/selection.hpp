// Picks the few inputs that become tests.
#pragma once

#include "crosscheck/suite/hunt.hpp"
#include "crosscheck/suite/right_solutions.hpp"

namespace crosscheck::suite {

struct Pick {
  const Candidate* candidate;
  std::string reason;
};

class Selection {
 public:
  // It picks up to `most`. Only those that a hole needs go past `wanted`.
  Selection(GroupHunt& hunt, const Faults& faults, RightSolutions& right, std::size_t wanted,
            std::size_t most);

  // These come first, since a limit on time may follow from them.
  void pick_large(const Effort& effort);
  void pick_the_rest(const Effort& effort);

  // Smallest first.
  std::vector<Pick> picks() const;

 private:
  double gain_of(const Candidate& candidate) const;
  bool is_needed(const Candidate& candidate) const;
  bool pick_best(const std::function<bool(const Candidate&)>& will_do, const Effort& effort);
  std::string reason_for(const Candidate& candidate) const;
  void count(const Candidate& candidate);

  GroupHunt& hunt_;
  const Faults& faults_;
  RightSolutions& right_;
  std::size_t wanted_;
  std::size_t most_;
  std::vector<Pick> picks_;
  double seconds_on_picks_ = 0;
  // For each fault: the tests that kill it, stored or picked.
  std::vector<int> killers_;
  std::set<BoundEnd> reached_;
  // For each site of the quickest program and each depth: the picks that run it so often.
  std::map<std::pair<std::size_t, std::size_t>, int> depths_;
};

}  // namespace crosscheck::suite
