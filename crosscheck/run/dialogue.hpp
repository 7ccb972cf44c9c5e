// Two programs that talk to each other. Each has its own sandbox, and we pass their words on.
#pragma once

#include "crosscheck/run/host.hpp"

namespace crosscheck {

struct Party {
  Host& host;
  Request request;
  Limits limits;
};

struct Exchange {
  Run program;
  Run interactor;
  // It ended while the program was still running, and not with `success`. The program may then
  // have been stopped.
  bool was_cut_short = false;
  // The start and the end of the dialogue, as `Dialogue` has it.
  std::string text = {};
  // What the program wrote, if that was little.
  std::optional<std::string> said = {};
};

// Neither sees the end of its input before the other has ended, or has closed its stdout to wait,
// so the order of their endings can be trusted. `success` is the interactor's exit code for a right
// answer.
Exchange converse(const Party& program, const Party& interactor, int success);

}  // namespace crosscheck
