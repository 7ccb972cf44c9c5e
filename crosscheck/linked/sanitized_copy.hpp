// The sanitized build of a solver is in another program. That one runs each input for us, in a
// fork of its own, and sends back what happened.
#pragma once

#include <unistd.h>

#include <memory>

#include "crosscheck/engine/subject.hpp"
#include "crosscheck/engine/wire.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/process.hpp"
#include "crosscheck/system/signals.hpp"

namespace crosscheck {

// Looking up source lines is slow.
inline Words sanitizer_options(bool with_source_lines) {
  if (!with_source_lines) return {"ASAN_OPTIONS=symbolize=0", "UBSAN_OPTIONS=symbolize=0"};
  return {"ASAN_OPTIONS=malloc_context_size=8", "UBSAN_OPTIONS=print_stacktrace=1"};
}

// The input, and then the run, pass through a file in memory on descriptor 3. A request on
// descriptor 4 is the mode's bytes, and the reply on descriptor 5 is one byte.
class SanitizedCopy {
 public:
  SanitizedCopy(const Words& words, bool with_source_lines)
      : command_{words, sanitizer_options(with_source_lines)} {}

  // Starts the program if it is not running, as after a kill from outside.
  Run run(const std::string& input, RunMode mode) {
    for (int tries = 0; tries < 2; ++tries) {
      if (!process_ || process_->wait()) start();
      message_.reset(input);
      const bool is_sent = write(requests_.number(), &mode, sizeof mode) > 0;
      while (is_sent && !replies_.wait_readable(0.02)) throw_if_stopped();
      if (char done = 0; is_sent && read(replies_.number(), &done, 1) == 1)
        return unpack_run(message_.contents());
      process_.reset();
      throw_if_stopped();
    }
    throw HarnessError("the sanitized build stopped working:\n" + errors_.tail(2000));
  }

 private:
  void start() {
    Descriptor their_requests, their_replies;
    std::tie(their_requests, requests_) = Descriptor::pipe();
    std::tie(replies_, their_replies) = Descriptor::pipe();
    process_ = std::make_unique<Process>(
        command_, std::vector{-1, -1, errors_.number(), message_.number(), their_requests.number(),
                              their_replies.number()});
  }

  Command command_;
  Descriptor message_ = Descriptor::in_memory();
  Descriptor errors_ = Descriptor::in_memory();
  Descriptor requests_;
  Descriptor replies_;
  std::unique_ptr<Process> process_;
};

// The other program's side. Returns when the first has gone.
inline void serve_runs(Subject& subject) {
  // A job scheduler signals every process. This one ends with its parent, which may still need it.
  defer_stop_signals();
  const Uninterrupted whole;
  const Descriptor message(3);
  const Descriptor requests(4);
  const Descriptor replies(5);
  for (RunMode mode; read(requests.number(), &mode, sizeof mode) > 0;) {
    // In this program, the plain way to run is the sanitized one.
    mode.sanitized = false;
    message.reset(packed(subject.run({message.contents()}, mode)));
    if (!replies.write_all(".")) return;
  }
}

}  // namespace crosscheck
