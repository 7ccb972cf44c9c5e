// A sandboxed process that runs one test after another, and the watch that we keep on it. Every
// outside program, and every compiler, is started this way.
//
// Its stdin, stdout and stderr are files in memory, which we refill and read between tests. It
// writes "ready\n" to descriptor 4. Then, for each byte on descriptor 3, it runs the program once
// and writes "WAIT_STATUS CPU_MICROSECONDS PEAK_KB\n". It enforces nothing; we do, from outside.
#pragma once

#include <memory>
#include <stop_token>

#include "crosscheck/engine/subject.hpp"
#include "crosscheck/judge/sandbox.hpp"
#include "crosscheck/judge/workspace.hpp"

namespace crosscheck {

class Host {
 public:
  // A warm command speaks the protocol itself. Any other is started anew for each test.
  struct Plan {
    Command command;
    bool is_warm;
    Access access;
    // For the stack and the files, which are set when it starts.
    Limits limits;
  };

  // Starts at its first test, and again after a test that had to be killed.
  explicit Host(Plan plan, std::stop_token cancel = {});
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  ~Host();

  // Throws Interrupted on a stop signal, or when it is cancelled.
  Run run(const std::string& input, const Limits& limits, std::size_t most_output);
  // Whether a hook has taken a local file for stdin or stdout.
  bool opened_local_file() const { return opened_local_file_; }

 private:
  bool start();
  void stop();
  std::string read_reply() const;
  Ending await_reply(Limits limits, std::size_t most_output);
  bool has_too_many_files();
  void tidy(Run& run);

  Plan plan_;
  std::stop_token cancel_;
  std::unique_ptr<Workspace> workspace_;
  Stopwatch since_home_measured_;
  bool opened_local_file_ = false;
  Descriptor input_ = Descriptor::in_memory();
  Descriptor output_ = Descriptor::in_memory();
  Descriptor errors_ = Descriptor::in_memory();
  Descriptor requests_;
  Descriptor replies_;
  std::unique_ptr<Process> process_;
};

}  // namespace crosscheck
