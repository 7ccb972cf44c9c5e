// The usual checker: the same words, however they are spaced.
#pragma once

#include "crosscheck/engine/task.hpp"

namespace crosscheck {

enum class Spacing : std::uint8_t {
  any,
  // As many blanks between the words, of any kind. Those at the end of a line do not count.
  same_width,
  exact
};

struct Leniency {
  // A number may be off by this much, absolutely or relatively.
  std::optional<double> tolerance = {};
  bool ignores_case = false;
  // Or by this much, in only the one way.
  std::optional<double> absolute = {};
  std::optional<double> relative = {};
  Spacing spacing = Spacing::any;

  bool operator==(const Leniency&) const = default;
};

// Where the outputs are long, it names the first place at which they differ.
Checker token_checker(Leniency leniency = {});

// Outputs that are made of the right one, and of which most are wrong.
std::vector<std::string> spoilt_copies(const std::string& answer);

// What a spoilt output is judged against.
enum class Against : bool { answer, itself };

// Whether the task's checker accepts a spoilt output for one of these cases, and rejects none.
bool cannot_fail(const Task& task, const std::vector<Case>& cases,
                 Against against = Against::answer);

}  // namespace crosscheck
