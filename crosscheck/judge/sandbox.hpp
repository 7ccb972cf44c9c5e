// bubblewrap: no network, no view of the user's home, and nothing writable but one scratch folder.
#pragma once

#include "crosscheck/system/process.hpp"

namespace crosscheck {

// Why there is no sandbox on this machine, or nothing if there is one.
const std::string& why_no_sandbox();

// The command inside the sandbox, or as it is if there is none. `needs` stay readable, unless one
// would bring a whole home folder into view.
Words sandboxed(const Words& command, const Path& work, const std::vector<Path>& needs);

}  // namespace crosscheck
