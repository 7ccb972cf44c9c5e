// BOJ 10875 as the harness sees it. Each file of this folder defines some of these members.
#pragma once

#include "crosscheck/problem/description.hpp"
#include "problems/snake/types.hpp"

namespace crosscheck::snake {

struct Snake : Description<Input, Outcome> {
  static constexpr const char* alias = "10875";
  static constexpr int max_size = max_turns;
  static constexpr const char* work_unit = "turns survived";
  static constexpr const char* plain_solver = "pairwise";

  static Input read(Reader& in);
  static std::string write(const Input& input);
  static std::string answer(const Outcome& outcome);
  static std::string describe(const Outcome& outcome);

  static Outcome reference(const Input& input);
  static std::vector<Solver> solvers();
  static std::int64_t work(const Input& input);
  static std::vector<Fact> facts(const Input& input, const Outcome& outcome);

  static Input generate(Choices& choices, int size);
  static std::vector<Scope> scopes(double depth);
  static std::vector<Sweep> sweeps(double depth);
  static std::vector<Law> laws();
  static std::vector<Tour> tours();
  static void reshape(const Input& input, const Offer& offer);

  static std::vector<Solver> mutants();
  static std::optional<Solver> control();
  static std::vector<WorstCase> worst_cases();
  static std::vector<Growth> growth();
  static Story explain(const Input& input);
};

}  // namespace crosscheck::snake
