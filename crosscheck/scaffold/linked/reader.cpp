// The limits and records named here are also what the shrinker and the fuzzer edit by.
#include "problem.hpp"

Input MyProblem::read(crosscheck::Reader& in) {
  Input input;
  in.records(in.count("N", 1, max_count),
             [&] { input.values.push_back(in.integer("value", -max_value, max_value)); });
  return input;
}

std::string MyProblem::write(const Input& input) {
  return crosscheck::Writer().line(input.values.size()).line(input.values).take();
}
