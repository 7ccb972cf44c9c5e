// Which lines the stored tests run, and which of the tests add something.
#pragma once

#include "crosscheck/suite/hunt.hpp"

namespace crosscheck::suite {

class Coverage {
 public:
  // `useful` gets each test that is the first in its group to run a line or to reach a bound, and
  // the slowest.
  void add(const GroupHunt& hunt, const Faults& faults, std::set<std::size_t>& useful);

  // Whether this test has met every mutant that a shorter test did not kill, or a longer one does.
  bool is_known(std::size_t test) const { return known_.contains(test); }
  // Nothing unless its steps were counted on every test.
  std::vector<int> lines_not_run(std::size_t program, const mutation::MutantBuild& build) const;

 private:
  std::set<std::size_t> known_;
  std::set<std::size_t> incomplete_programs_;
  // A program, and a line of it.
  std::set<std::pair<std::size_t, int>> lines_run_;
};

}  // namespace crosscheck::suite
