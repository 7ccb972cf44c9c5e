// The sanitized build of a solver is in another program. That one runs each input for us, in a
// fork of its own, and sends back what happened.
#pragma once

#include <memory>

#include "crosscheck/engine/subject.hpp"
#include "crosscheck/system/process.hpp"

namespace crosscheck {

class SanitizedCopy {
 public:
  SanitizedCopy(const Words& words, bool with_source_lines);

  // Starts the program if it is not running, as after a kill from outside.
  Run run(const std::string& input, RunMode mode);

 private:
  void start();

  Command command_;
  Descriptor message_ = Descriptor::in_memory();
  Descriptor errors_ = Descriptor::in_memory();
  Descriptor requests_;
  Descriptor replies_;
  std::unique_ptr<Process> process_;
};

// The other program's side. Returns when the first has gone.
void serve_runs(Subject& subject);

}  // namespace crosscheck
