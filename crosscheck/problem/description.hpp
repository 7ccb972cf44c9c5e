// How to describe a problem: derive a struct from Description, and give it these.
//
//   static Input read(Reader&);
//   static std::string write(const Input&);          the judge's exact layout
//   static Input generate(Choices&, int size);       valid, with at most `size` records (size >= 1)
//   static Outcome reference(const Input&);          or std::optional, empty if it would not finish
//   static std::string answer(const Outcome&);       what the judge expects
//   static std::vector<Solver> solvers();
//
// If an input has several right answers, or real numbers, add this too:
//
//   static bool accepts(const Input&, const std::string& expected, const std::string& output);
//
// Everything in Description is a default, which a member of the same name replaces.
#pragma once

#include "crosscheck/input/reader.hpp"
#include "crosscheck/input/writer.hpp"
#include "crosscheck/problem/parts.hpp"

namespace crosscheck {

template <typename InputType, typename OutcomeType>
struct Description {
  using Input = InputType;
  using Outcome = OutcomeType;
  using Solver = parts::Solver<Input, Outcome>;
  using Scope = parts::Scope<Input>;
  using Law = parts::Law<Input, Outcome>;
  using WorstCase = parts::WorstCase<Input>;
  using Growth = parts::Growth<Input>;
  using Tour = parts::Tour<Input>;
  using Offer = std::function<bool(const Input&)>;

  // Another name for the command line.
  static constexpr const char* alias = "";
  // The largest `size` that `generate` is given.
  static constexpr int max_size = 1000;
  // The judge's limits for C and C++.
  static constexpr double time_limit = 1;
  static constexpr int memory_limit_mb = 256;

  // The whole outcome in words, where it holds more than the answer.
  static std::string describe(const Outcome& /*outcome*/) { return ""; }
  // Where two long outcomes first differ, in words.
  static std::string first_difference(const Outcome& /*expected*/, const Outcome& /*got*/) {
    return "";
  }

  // A simple solver that is much faster than the reference. In a campaign, it judges most large
  // inputs.
  static constexpr const char* plain_solver = "";

  // Solvers with a planted fault, and the same code with none.
  static std::vector<Solver> mutants() { return {}; }
  static std::optional<Solver> control() { return std::nullopt; }

  // `depth` is 1 for a default `verify`, and grows in proportion to --time.
  static std::vector<Scope> scopes(double /*depth*/) { return {}; }
  static std::vector<Sweep> sweeps(double /*depth*/) { return {}; }
  static std::vector<Law> laws() { return {}; }
  static std::vector<Tour> tours() { return {}; }

  // Without any, a generated input of full size stands in.
  static std::vector<WorstCase> worst_cases() { return {}; }
  static std::vector<Growth> growth() { return {}; }
  // How much an input gives a solver to do.
  static constexpr const char* work_unit = "";
  static std::int64_t work(const Input& /*input*/) { return 0; }
  // A random edit of many records at once, which the search for slow inputs tries among its own.
  static Input intensify(Input input, Choices& /*choices*/) { return input; }

  // Offers the shrinker simpler inputs that editing single records and numbers would not reach.
  // Invalid ones are ignored. Return as soon as `offer` accepts one.
  static void reshape(const Input& /*input*/, const Offer& /*offer*/) {}

  static std::vector<Fact> facts(const Input& /*input*/, const Outcome& /*outcome*/) { return {}; }
  static Story explain(const Input& /*input*/) { return {}; }
};

}  // namespace crosscheck
