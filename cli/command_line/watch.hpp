// --watch. Each run has a process of its own, so it starts from nothing, and can be stopped at any
// point.
#pragma once

#include "cli/commands.hpp"

namespace crosscheck {

// Returns in a new process: at once, and whenever a file of the options has been saved. In the
// first process it throws Interrupted at a stop signal. No thread may have been started yet.
void fork_at_each_save(Options& options);

}  // namespace crosscheck
