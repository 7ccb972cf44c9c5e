// Which of the caller's variables reach a program. A judge has none of them, and some change a
// verdict: with PYTHONUNBUFFERED, output that was never flushed still gets out.
#pragma once

#include <string_view>

namespace crosscheck {

// For a source file that we build and start: next to none.
bool reaches_programs(std::string_view name);

// Those, and the ones that say where headers and libraries are.
bool reaches_compilers(std::string_view name);

// An executable or a command may need any variable, so it loses only those that tune a runtime.
bool reaches_commands(std::string_view name);

}  // namespace crosscheck
