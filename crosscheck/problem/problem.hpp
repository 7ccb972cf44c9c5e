// A problem with its types erased: all that the harness knows of one. description.hpp says what
// each piece is for.
#pragma once

#include <any>

#include "crosscheck/input/reader.hpp"
#include "crosscheck/problem/parts.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck {

using AnyInput = std::any;
using AnyOutcome = std::any;
using AnyScope = parts::Scope<AnyInput>;
using AnyLaw = parts::Law<AnyInput, AnyOutcome>;
using AnyWorstCase = parts::WorstCase<AnyInput>;
using AnyGrowth = parts::Growth<AnyInput>;
using AnyTour = parts::Tour<AnyInput>;

struct AnySolver : parts::Solver<AnyInput, AnyOutcome> {
  // Solves without boxing the outcome, for benchmarks.
  std::function<void(const AnyInput&)> run;

  bool is_variant() const { return name.find(':') != std::string::npos; }
};

struct Problem {
  std::string name;
  std::string alias;
  int max_size = 0;
  double time_limit = 0;
  int memory_limit_mb = 0;

  std::function<AnyInput(Reader&)> read;
  std::function<std::string(const AnyInput&)> write;
  std::function<AnyInput(Choices&, int size)> generate;
  std::function<std::optional<AnyOutcome>(const AnyInput&)> reference;
  std::function<std::string(const AnyOutcome&)> answer;
  std::function<std::string(const AnyOutcome&)> describe;
  std::function<bool(const AnyInput&, const AnyInput&)> same_input;
  std::function<bool(const AnyOutcome&, const AnyOutcome&)> same_outcome;

  std::vector<AnySolver> solvers;
  std::vector<AnySolver> mutants;
  std::optional<AnySolver> control;

  std::function<std::vector<AnyScope>(double depth)> scopes;
  std::function<std::vector<Sweep>(double depth)> sweeps;
  std::vector<AnyLaw> laws;
  std::vector<AnyWorstCase> worst_cases;
  std::vector<AnyGrowth> growth;
  std::string work_unit;
  std::function<std::int64_t(const AnyInput&)> work;
  std::function<AnyInput(const AnyInput&, Choices&)> intensify;
  std::function<void(const AnyInput&, const std::function<bool(const AnyInput&)>&)> reshape;
  std::function<std::vector<Fact>(const AnyInput&, const AnyOutcome&)> facts;
  std::function<Story(const AnyInput&)> explain;
  bool reference_may_give_up = false;
  // Empty unless the problem has a checker of its own.
  std::function<bool(const AnyInput&, const std::string& expected, const std::string& output)>
      accepts;
  std::vector<AnyTour> tours;
  std::string plain_solver;
  std::function<std::string(const AnyOutcome& expected, const AnyOutcome& got)> first_difference;

  // Reads a whole file's bytes, however they were saved. Throws InputError.
  AnyInput parse(std::string bytes, std::string_view file = "input") const;
  // An input of any size from tiny to `most`, each order of magnitude about as often.
  AnyInput generate_up_to(Choices& choices, int most) const;
  // The same on every machine.
  AnyInput make(const AnyWorstCase& worst_case, std::uint64_t seed = 0) const;
  // Whether `got` is as good an outcome as `expected`.
  bool is_right(const AnyInput& input, const AnyOutcome& expected, const AnyOutcome& got) const;
  // `tuned` if there is one, and otherwise the last.
  const AnySolver& default_solver() const;
};

using Problems = std::vector<const Problem*>;

// CMake writes this function for each program, from the calls to crosscheck_add_problem().
std::vector<Problem> linked_problems();

// The problem with this name or alias, or all of them for an empty name. Throws UsageError.
Problems problems_named(const std::string& name);
// Null if this program has no problem of that name.
const Problem* find_problem(const std::string& name);

template <typename Named>
Words names_of(const std::vector<Named>& items) {
  return mapped(items, &Named::name);
}

// Throws a UsageError that lists the names that there are.
[[noreturn]] void reject_name(const std::string& kind, const std::string& name,
                              const std::vector<std::string>& known);

template <typename Named>
const Named& find_named(const std::vector<Named>& items, const std::string& name,
                        const std::string& kind) {
  for (const Named& item : items) {
    if (item.name == name) return item;
  }
  reject_name(kind, name, names_of(items));
}

}  // namespace crosscheck
