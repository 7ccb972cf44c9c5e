// What the user's generators give the engine: sources of inputs, and a way to shrink them.
#pragma once

#include <list>

#include "crosscheck/stress/census.hpp"
#include "crosscheck/stress/generator.hpp"
#include "crosscheck/stress/judges.hpp"
#include "crosscheck/stress/reference.hpp"

namespace crosscheck {

// Thread-safe.
class Supply {
 public:
  // The validator may be null. `compared` holds the inputs that need not be made again.
  Supply(const std::vector<std::unique_ptr<Generator>>& generators, Validator* validator,
         const Reference& reference, const Census& compared);

  std::vector<Source> sources(std::uint64_t seed);
  // A few different inputs, smallest first, on which to try the helpers.
  std::vector<Case> first_inputs();
  // The task's reducer.
  std::string shrink(const Case& start, const std::function<bool(Case)>& fails,
                     const IsOver& is_over);

  std::vector<std::string> notes() const;
  std::vector<std::string> warnings() const;

 private:
  struct Feed {
    Generator* generator;
    Census natural = {};
    std::atomic<std::uint64_t> rejected = 0;
  };

  Case natural(Feed& feed, Choices& choices);
  // A negative size asks for the largest.
  Case steered(Feed& feed, Choices& choices, std::int64_t size);
  bool is_approved(const std::string& input);

  std::list<Feed> feeds_;
  Validator* validator_;
  const Reference& reference_;
  const Census& compared_;
  // Only one thread shrinks.
  std::string fault_while_shrinking_;
};

}  // namespace crosscheck
