#pragma once

#include <map>

#include "cli/commands.hpp"

namespace crosscheck {

using CommandTable = std::map<std::string, int (*)(const Options&)>;

// All of a main(). Gives the exit code.
int run_command_line(int argc, char** argv, const CommandTable& commands);

}  // namespace crosscheck
