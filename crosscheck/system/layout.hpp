// Where our other files are. Everything is found relative to the running program, so that a build
// folder and an installed tree can both be moved.
#pragma once

#include <optional>
#include <string>

#include "crosscheck/system/files.hpp"

namespace crosscheck {

Path own_program();

// The quick program in front of it, or else itself.
Path front_program();

// How to name this program in a command that the user may paste.
std::string own_program_name();

// The program `crosscheck-NAME` beside ours, if it was built.
std::optional<Path> helper_program(const std::string& name);

// A path under share/crosscheck.
Path data_path(const Path& name);

// The source folder that this program was built from. An installed program has none.
std::optional<Path> checkout();

// Relative to the current folder if it lies below it.
std::string short_path(const Path& path);

// The same, for a message.
std::string shown_path(const Path& path);

}  // namespace crosscheck
