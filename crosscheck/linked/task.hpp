// A compiled problem in the engine's terms. Each of these refers to the problem, which must outlive
// it.
#pragma once

#include "crosscheck/engine/task.hpp"
#include "crosscheck/problem/problem.hpp"
#include "crosscheck/shrink/editable_text.hpp"

namespace crosscheck {

CompiledParser parser_of(const Problem& problem);
Checker checker_of(const Problem& problem);
// The smallest valid input that it finds on which `fails` holds.
std::string shrunk(const Problem& problem, const std::string& text, const TextFails& fails,
                   const IsOver& is_over);
Task task_of(const Problem& problem);

}  // namespace crosscheck
