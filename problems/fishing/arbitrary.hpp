// Lets a RapidCheck property take a fishing::Input as an argument.
#pragma once

#include "crosscheck/property/inputs.hpp"
#include "problems/fishing/problem.hpp"

namespace crosscheck::fishing {

inline void showValue(const Input& input, std::ostream& out) { out << Fishing::write(input); }

}  // namespace crosscheck::fishing

template <>
struct rc::Arbitrary<crosscheck::fishing::Input> {
  static auto arbitrary() { return crosscheck::inputs<crosscheck::fishing::Fishing>(); }
};
