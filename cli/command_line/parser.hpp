#pragma once

#include <variant>

#include "cli/commands.hpp"

namespace crosscheck {

struct Invocation {
  std::string command;
  Options options;
  // It runs for a while, and ends in order at Ctrl-C.
  bool is_long;
};

// Gives an exit code instead once it has printed help, the version or a usage error.
std::variant<Invocation, int> parse_command_line(int argc, char** argv);

}  // namespace crosscheck
