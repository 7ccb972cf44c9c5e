// How much of an input the reference reads. With no validator, this is the best sign that an edited
// input still has the format: the reference should want no more of it, and no less.
#pragma once

#include "crosscheck/helpers/helper.hpp"

namespace crosscheck {

class ReadsWholeInput {
 public:
  // `original` is known to be valid.
  ReadsWholeInput(const Helper& reference, const std::string& original);

  // Whether the reference reads this input as far as it read the original, and runs clean on it.
  bool is_met_by(const std::string& input) const;

 private:
  enum class Reach : std::uint8_t { stops_short, last_word, beyond, unknown };

  HelperRun run(const std::string& input, bool sanitized = false) const;
  Reach reach_on(const std::string& input, const std::string& output) const;

  const Helper& reference_;
  Reach usual_reach_;
  bool prints_;
  bool ignores_more_;
};

}  // namespace crosscheck
