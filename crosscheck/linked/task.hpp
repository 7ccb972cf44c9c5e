// A compiled problem in the engine's terms. Each of these refers to the problem, which must outlive
// it.
#pragma once

#include "crosscheck/engine/task.hpp"
#include "crosscheck/problem/problem.hpp"

namespace crosscheck {

Format format_of(const Problem& problem);
Checker checker_of(const Problem& problem);
std::vector<Source> sources_of(const Problem& problem, std::uint64_t seed);
Task task_of(const Problem& problem);

}  // namespace crosscheck
