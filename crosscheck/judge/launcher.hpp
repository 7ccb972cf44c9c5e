// The first process inside the sandbox: this very program, started again. It sets the limits, and
// then either becomes a warm host or is itself the host that starts a process for each test.
#pragma once

#include <string_view>

namespace crosscheck {

inline constexpr std::string_view launcher_flag = "--launch";

// The null-terminated arguments are "warm" or "fresh", the stack and the largest file in MB, and a
// command. host.hpp has the protocol.
int run_launcher(char** arguments);

}  // namespace crosscheck
