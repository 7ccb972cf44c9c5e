// Lets a RapidCheck property take a snake::Input as an argument.
#pragma once

#include "crosscheck/property/inputs.hpp"
#include "problems/snake/problem.hpp"

namespace crosscheck::snake {

inline void showValue(const Input& input, std::ostream& out) { out << Snake::write(input); }

}  // namespace crosscheck::snake

template <>
struct rc::Arbitrary<crosscheck::snake::Input> {
  static auto arbitrary() { return crosscheck::inputs<crosscheck::snake::Snake>(); }
};
