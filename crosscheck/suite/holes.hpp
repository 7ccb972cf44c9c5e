// What one group's hunt has shown, as parts of the result.
#pragma once

#include "crosscheck/suite/output.hpp"

namespace crosscheck::suite {

class Holes {
 public:
  // `picks` are the group's built tests, which `output` has written.
  Holes(GroupHunt& hunt, const Faults& faults, RightSolutions& right,
        const std::vector<Pick>& picks, Output& output, std::string group)
      : hunt_(hunt),
        faults_(faults),
        right_(right),
        picked_(mapped(picks, &Pick::candidate)),
        output_(output),
        group_(std::move(group)) {}

  // Each that is not filled is run again alone: on its input, and on every stored test that reaches
  // it. Gives the faults that it has added.
  std::vector<std::size_t> add_survivors(const ProblemSpec& spec, FolderResult& result,
                                         double seconds, int jobs);
  // For want of time.
  bool has_left_some() const { return has_left_some_; }
  void add_bounds(FolderResult& result);
  // In a problem with points, a wrong solution may pass a group.
  void add_wrong_solutions(FolderResult& result, bool must_fail);

 private:
  // A built test if there is one, and otherwise the shortest on which the right solutions agree.
  const Candidate* witness(const std::function<bool(const Candidate&)>& shows);
  bool is_picked(const Candidate* candidate) const { return contains(picked_, candidate); }
  // Each with the input that kills it.
  std::vector<std::pair<std::size_t, const Candidate*>> suspected_survivors(
      const std::function<bool()>& is_late);
  bool is_confirmed(std::size_t index, const Candidate& killer);

  GroupHunt& hunt_;
  const Faults& faults_;
  RightSolutions& right_;
  std::vector<const Candidate*> picked_;
  Output& output_;
  std::string group_;
  std::atomic<bool> has_left_some_ = false;
};

}  // namespace crosscheck::suite
