// What the user's generators give the engine: sources of inputs, and a way to shrink them.
#pragma once

#include <list>

#include "crosscheck/stress/census.hpp"
#include "crosscheck/stress/jury.hpp"

namespace crosscheck {

// Thread-safe.
class Supply {
 public:
  // `compared` holds the inputs that need not be made again.
  Supply(Jury& jury, const Census& compared);

  std::vector<Source> sources(std::uint64_t seed);
  // From one of the generators, as its author wrote it. Nothing if none of them works.
  std::optional<Case> any_natural(Choices& choices);
  // A few different inputs, smallest first, on which to try the helpers.
  std::vector<Case> first_inputs();
  // As a task's reducer, by editing the generators' draws.
  std::string shrink(const Case& start, const Fails& fails, const IsOver& is_over);
  // Whether one of the generators made it.
  bool has_made(const Case& test) const;
  // By editing the draws that made it.
  std::optional<Case> edit(const Case& test, const std::optional<Hint>& hint, Choices& choices);

  std::vector<std::string> notes() const;
  std::vector<std::string> warnings() const;
  // The first failure of a folder's generator that takes any seed.
  std::optional<HelperError> fault() const;

 private:
  struct Feed {
    Generator* generator;
    Census natural = {};
    std::atomic<std::uint64_t> rejected = 0;
    std::atomic<int> failures_in_a_row = 0;
  };

  Case checked_natural(Feed& feed, Choices& choices);
  // Nothing if a folder's generator keeps failing.
  std::optional<Case> natural(Feed& feed, Choices& choices);
  // A negative size asks for the largest.
  std::optional<Case> steered(Feed& feed, Choices& choices, std::int64_t size);
  bool is_approved(Case& test);
  std::vector<Feed*> shrinking_order(const Case& start);

  Jury& jury_;
  std::list<Feed> feeds_;
  const Census& compared_;
  mutable std::mutex mutex_;
  std::map<const Feed*, HelperError> faults_;
  // Only one thread shrinks.
  std::string fault_while_shrinking_;
};

}  // namespace crosscheck
