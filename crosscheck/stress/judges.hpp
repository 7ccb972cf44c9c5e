// A user's validator and checker, by testlib's conventions, in any language.
#pragma once

#include "crosscheck/stress/helper.hpp"

namespace crosscheck {

// It reads an input from stdin, and exits with 0 if that is valid.
class Validator {
 public:
  Validator(const std::string& file, const Settings& settings);

  const std::string& file() const { return helper_.file(); }
  // Nothing if it approves. A rejection that is only to be dropped need not be sure.
  std::optional<std::string> objection(const std::string& input, bool must_be_sure = true);

 private:
  Helper helper_;
};

// Its arguments name the input, the output and the right answer. It exits with 0 for a right
// output, and with 1 or 2 for a wrong one. The result keeps the program alive.
Checker outside_checker(const std::string& file, const Settings& settings);

}  // namespace crosscheck
