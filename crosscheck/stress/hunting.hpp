// A hunt on one program, as a campaign follows it.
#pragma once

#include "crosscheck/stress/check.hpp"
#include "crosscheck/stress/earlier.hpp"

namespace crosscheck {

class Hunting {
 public:
  virtual ~Hunting() = default;

  virtual const std::string& problem() const = 0;
  // The inputs of the first source, which all pass before any other case is tried.
  virtual const std::vector<EarlierCase>& earlier() const = 0;
  virtual InputCounts compared() const = 0;
  // Otherwise to pass an input says nothing of a wrong answer on it.
  virtual bool may_judge_outputs() const = 0;

  virtual CheckReport run(const HuntOptions& options) = 0;
};

}  // namespace crosscheck
