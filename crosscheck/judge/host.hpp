// A sandboxed process that runs one test after another, and the watch that we keep on it.
//
// Its stdin, stdout and stderr are files in memory, which we refill and read between tests. It
// writes "ready\n" to descriptor 4. Then, for each byte on descriptor 3, it runs the program once
// and writes "WAIT_STATUS CPU_MICROSECONDS PEAK_KB\n". It enforces nothing; we do, from outside.
#pragma once

#include <memory>

#include "crosscheck/judge/program.hpp"

namespace crosscheck {

struct Run {
  enum class End : std::uint8_t {
    exited,
    too_slow,
    asleep,
    too_large,
    too_much_output,
    too_many_processes,
    host_died
  };

  End end = End::exited;
  int status = 0;
  double cpu_seconds = 0;
  std::int64_t peak_bytes = 0;
  std::string output;
  // Read only if the run did not end with status 0.
  std::string errors;
};

class Host {
 public:
  enum class Kind : bool { fresh, warm };

  // Starts at its first test, and again after a test that had to be killed.
  Host(const Program& program, const Build& build, Kind kind);
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  ~Host();

  Kind kind() const { return kind_; }
  // Throws Interrupted on a stop signal.
  Run run(const std::string& input, const Limits& limits, std::size_t most_output);
  bool opened_local_file() const;

 private:
  bool start();
  void stop();
  std::string read_reply() const;
  Run::End watch(const Limits& limits, std::size_t most_output) const;

  const Program& program_;
  Command command_;
  Kind kind_;
  ScratchFolder work_;
  Descriptor input_ = Descriptor::in_memory();
  Descriptor output_ = Descriptor::in_memory();
  Descriptor errors_ = Descriptor::in_memory();
  Descriptor requests_;
  Descriptor replies_;
  std::unique_ptr<Process> process_;
};

}  // namespace crosscheck
