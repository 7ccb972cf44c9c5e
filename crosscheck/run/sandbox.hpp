// bubblewrap: no network, no view of the user's home, and nothing writable but what is named here.
#pragma once

#include <optional>

#include "crosscheck/system/process.hpp"

namespace crosscheck {

struct Access {
  // These stay in view, unless one would bring a whole home or temp folder with it.
  std::vector<Path> readable = {};
  // Each gets a link of the same name in the working folder.
  std::vector<Path> linked = {};
  // A compiler's folder, in which it also starts.
  std::optional<Path> writable = {};
  // Stands in for the home folder, which is otherwise empty and read-only.
  std::optional<Path> home = {};

  // A tool in PREFIX/bin needs all of PREFIX, such as ~/.pyenv.
  void add_tool(const Path& tool);
};

// Why there is no sandbox on this machine, or nothing if there is one.
const std::string& why_no_sandbox();

// False for a home or temp folder, and for a folder that holds one.
bool can_be_shown(const Path& path);

// The command inside the sandbox, or as it is if there is none. `temp` stands in for every temp
// folder, and the command starts in `work`, which is a name in that.
Command sandboxed(Command command, const Access& access, const Path& temp, const Path& work);

}  // namespace crosscheck
