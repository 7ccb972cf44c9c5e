// The pieces of a problem's description. Each is a template over the problem's own types, and the
// engine uses the same templates over std::any.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "crosscheck/problem/choices.hpp"

namespace crosscheck {

namespace parts {

template <typename Input, typename Outcome>
struct Solver {
  // "name", or "name:variant" for one build of a solver.
  std::string name;
  std::function<Outcome(const Input&)> solve;
};

// A small set of inputs, to be checked one and all.
template <typename Input>
struct Scope {
  std::string name;
  std::function<Input(Choices&)> draw;
};

// From an input and its outcome, makes another input whose outcome follows.
template <typename Input, typename Outcome>
struct Law {
  struct Case {
    Input input;
    Outcome outcome;
  };

  std::string name;
  // Gives nothing if the law does not apply to this input.
  std::function<std::optional<Case>(const Input&, const Outcome&, Choices&)> derive;
};

template <typename Input>
struct WorstCase {
  std::string name;
  std::function<Input(Choices&)> make;
  // The benchmark fails if the input causes less work than this.
  std::int64_t least_work = 0;
};

// Inputs that grow along one dimension, for a complexity fit.
template <typename Input>
struct Growth {
  std::string name;
  std::vector<int> sizes;
  std::function<Input(Choices&, int)> make;
};

// Inputs that let every place in a list decide the outcome in turn. Chance would take very long to
// find a fault at one index.
template <typename Input>
struct Tour {
  std::string name;
  int stops;
  // The stop counts from 0.
  std::function<Input(Choices&, int stop)> make;
};

}  // namespace parts

// A solver's name without its variant.
std::string family_of(const std::string& solver);

// What a sweep tells the engine as it goes.
class SweepLog {
 public:
  virtual ~SweepLog() = default;

  // Starts on an input, which stands for this many cases.
  virtual void begin(const std::string& input, std::uint64_t cases) = 0;
  // Whether the solver is under test. A crash from here on counts against it.
  virtual bool enter(const std::string& solver) = 0;
  // The solver that was entered last is wrong. The sweep should return.
  virtual void fail(const std::string& input, const std::string& expected,
                    const std::string& got) = 0;
};

// A check of something other than whole outcomes, such as one move.
struct Sweep {
  std::string name;
  bool exhaustive;
  std::function<void(SweepLog&, Choices&)> run;
};

// How deep an input went, such as {"death", "wall"}. Campaigns count these.
struct Fact {
  std::string topic;
  std::string value;
};

// A count as a fact's value: "0", "1 to 9", "10 to 99", and so on.
std::string magnitude_of(std::int64_t count);

// What happens on an input, in words and as a picture that changes step by step.
struct Story {
  std::string text;
  // An <svg> element. A child with data-from and data-to shows during those steps only.
  std::string svg;
  // One for each step.
  std::vector<std::string> captions;
  std::size_t opening_step = 0;
};

}  // namespace crosscheck
