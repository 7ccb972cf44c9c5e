#pragma once

#include "crosscheck/problem/problem.hpp"

namespace crosscheck {

inline const Problem& problem_called(const std::string& name) {
  return *problems_named(name).front();
}

}  // namespace crosscheck
