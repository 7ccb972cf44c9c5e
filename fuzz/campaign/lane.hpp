// One target's part in a campaign: its share of the time, and its corpus.
#pragma once

#include <set>

#include "fuzz/worker.hpp"

namespace crosscheck {

class Lane {
 public:
  // Starts from the committed corpus, and whatever `dir` already holds.
  Lane(Target target, const Path& dir);

  const Target& target() const { return target_; }

  // The lane with the least of this goes next.
  double turn() const;
  void charge(double seconds) { seconds_ += seconds; }

  // A sample of the corpus that a turn of that length can replay and still have time to fuzz.
  std::vector<std::string> starting_inputs(double seconds, Choices& choices);
  // Nothing on disk is ever removed, so the corpus simply stops growing at a limit.
  void keep(std::vector<std::string> inputs);
  // An input that crashes the target would end every run as it starts.
  void set_aside(const std::string& input) { set_aside_.insert(content_name(input)); }

 private:
  bool is_full_size() const { return target_.kind == Target::Kind::full_size; }
  void store(const std::string& input);

  Target target_;
  Path folder_;
  // Only names are kept, since a merged corpus can be very large.
  std::vector<Path> files_;
  std::set<std::string> set_aside_;
  double seconds_ = 0;
};

}  // namespace crosscheck
