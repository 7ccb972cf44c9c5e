// The host for a process per test. It is this very program, started again inside the sandbox.
#pragma once

#include <string_view>

namespace crosscheck {

inline constexpr std::string_view launcher_flag = "--launch-each-test";

// Runs the null-terminated command once for each request. host.hpp has the protocol.
int run_launcher(char** command);

}  // namespace crosscheck
