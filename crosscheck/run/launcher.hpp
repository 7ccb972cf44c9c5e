// The first process inside the sandbox: this very program, started again. It sets the limits, and
// then either becomes a warm host or is itself the host that starts a process for each test.
#pragma once

#include <string_view>

namespace crosscheck {

inline constexpr std::string_view launcher_flag = "--launch";
// In the mode `talk`, these named pipes in the working folder are a test's stdin and stdout.
inline constexpr const char* stdin_pipe = ".stdin";
inline constexpr const char* stdout_pipe = ".stdout";

// The null-terminated arguments are "warm", "fresh" or "talk", the stack and the largest file in
// MB, and a command. host.hpp has the protocol.
int run_launcher(char** arguments);

}  // namespace crosscheck
