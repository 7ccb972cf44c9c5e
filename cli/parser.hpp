#pragma once

#include <variant>

#include "cli/commands.hpp"

namespace crosscheck {

struct Invocation {
  int (*command)(const Options&);
  Options options;
};

// Gives an exit code instead once it has printed help, the version or a usage error.
std::variant<Invocation, int> parse_command_line(int argc, char** argv);

}  // namespace crosscheck
