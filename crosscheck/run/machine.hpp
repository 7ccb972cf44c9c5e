// Failures that this machine causes, and that a judge would not show. Each function throws a
// HarnessError with the remedy.
#pragma once

#include "crosscheck/engine/subject.hpp"
#include "crosscheck/system/files.hpp"

namespace crosscheck {

// Throws if programs in the temp folder cannot be started.
void require_executable_temp();

// Whether the run ended in a segmentation fault, with less stack than the judge gives.
bool may_lack_stack(const Run& run);
[[noreturn]] void throw_stack_too_small();

// Throws if the run failed for want of disk, of address space, or of the right to execute.
void rule_out_machine(const Run& run);

}  // namespace crosscheck
