// What `check` and `stress` share.
#pragma once

#include "cli/commands.hpp"
#include "crosscheck/engine/hunt.hpp"
#include "crosscheck/stress/helper.hpp"
#include "crosscheck/system/json.hpp"

namespace crosscheck {

Settings settings_of(const Options& options, const Limits& limits);
HuntOptions hunt_options(const Options& options);
void warn_without_sandbox();

// The message, with the input and the evidence.
std::string helper_error_text(const HelperError& error);

// Prints the seed, and with --json, the document that has these fields.
void conclude_judging(const Options& options, const Json& fields);

}  // namespace crosscheck
