// All that crosscheck knows of the problem. crosscheck/problem/description.hpp lists what can be
// added: mutants, worst cases, laws, drawing.
#pragma once

#include "crosscheck/problem/description.hpp"
#include "types.hpp"

struct MyProblem : crosscheck::Description<Input, Outcome> {
  static constexpr int max_size = max_count;

  static Input read(crosscheck::Reader& in);
  static std::string write(const Input& input);
  static Input generate(crosscheck::Choices& choices, int size);

  static std::string answer(Outcome outcome) { return std::to_string(outcome); }
  static Outcome reference(const Input& input) { return solve_naively(input); }
  static std::vector<Solver> solvers() { return {{"fast", solve_fast}}; }
};
