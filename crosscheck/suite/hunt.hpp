// For one group of tests: which faults its stored tests kill, and the hunt for inputs that kill the
// rest.
#pragma once

#include <list>

#include "crosscheck/suite/faults.hpp"
#include "crosscheck/suite/inputs.hpp"
#include "crosscheck/system/workers.hpp"

namespace crosscheck::suite {

// What is known of one fault.
struct Record {
  // The inputs that it met, stored ones too, while it was hunted.
  int tries = 0;
  int kills = 0;
  // Runs that it has survived.
  int survivals = 0;
  // The first stored test that kills it.
  const Candidate* stored_killer = nullptr;

  // About how many inputs it takes to kill it.
  double rarity() const { return (tries + 1.0) / std::max(kills, 1); }
};

class GroupHunt {
 public:
  struct Settings {
    // Its checker judges new inputs.
    std::size_t group;
    std::uint64_t seed;
    // A fault is hunted until so many inputs kill it.
    int kills_wanted;
    // How hard each fault was to kill in another group, if there was one.
    std::vector<Record> earlier;
  };

  GroupHunt(BuiltProblem& problem, const Faults& faults, SuiteInputs& inputs, Workers& workers,
            Settings settings);

  // All the short ones are run, and the long ones as far as the effort goes.
  void try_stored(const std::vector<std::size_t>& tests, const Effort& effort);
  void try_large(const Effort& effort);
  // `earlier` are valid inputs to begin with.
  void try_small(const Words& earlier, const Effort& effort);
  // Each kept input gets the rare faults that it has not met.
  void cross_check(const Effort& effort);
  // Once the limit on time is final: whether a kept input still fails this wrong solution.
  bool confirm_time_outs(std::size_t fault, const Effort& effort);
  void add(Candidate candidate, const Effort& effort);
  // Runs those of these faults that each has not met.
  void examine(const Candidates& candidates, const std::vector<std::size_t>& faults,
               const Effort& effort, double most_work_for_each);

  const std::vector<Record>& records() const { return records_; }
  const Candidates& stored() const { return stored_; }
  // The new inputs that are worth keeping.
  const Candidates& kept() const { return kept_; }
  std::size_t inputs_tried() const { return inputs_tried_; }
  // The faults that some input is known to kill.
  std::vector<std::size_t> killable() const;
  void note_stored_kill(std::size_t fault, const Candidate& test) {
    records_[fault].stored_killer = &test;
  }

 private:
  void prepare(const Candidates& candidates, const Effort& effort);
  std::vector<Batch> batches_for(const Candidate& candidate, std::vector<std::size_t> faults) const;
  double try_mutants(Candidate& candidate, std::size_t program, std::vector<std::size_t> faults,
                     const Effort& effort, double most_work) const;
  bool has_had_its_share(std::size_t program) const;
  std::vector<std::size_t> hunted(bool only_cheap_programs) const;
  void try_all(std::list<Candidate> fresh, const Effort& effort, double most_work_for_each);
  bool count_fates(const Candidate& candidate, const std::vector<std::size_t>& faults);
  bool is_novel(const Candidate& candidate);
  bool may_pass_over(std::size_t fault, const Candidate& candidate) const;

  BuiltProblem& problem_;
  const Faults& faults_;
  SuiteInputs& inputs_;
  Workers& workers_;
  Settings settings_;
  std::vector<Record> records_;
  // For each program, in microseconds.
  std::vector<std::atomic<std::int64_t>> work_by_program_;
  std::list<Candidate> all_;
  Candidates stored_;
  Candidates kept_;
  // Short inputs to edit.
  Words parents_;
  // Those that have found something, and have not been told yet.
  std::vector<Way> lucky_ways_;
  std::set<std::size_t> features_;
  std::size_t inputs_tried_ = 0;
  std::atomic<std::size_t> costly_inputs_ = 0;
};

}  // namespace crosscheck::suite
