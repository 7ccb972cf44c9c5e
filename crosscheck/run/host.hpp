// A sandboxed process that runs one test after another, and the watch that we keep on it. Every
// outside program, and every compiler, is started this way.
//
// Its stdin, stdout and stderr are files in memory, which we refill and read between tests. It
// writes "ready\n" to descriptor 4. Then, for each line on descriptor 3, it runs the program once
// and writes "WAIT_STATUS CPU_MICROSECONDS PEAK_KB\n". A line that is not empty takes the place of
// the program's last argument. One that begins with a zero byte adds arguments instead, each after
// such a byte. The host enforces nothing; we do, from outside.
#pragma once

#include <memory>

#include "crosscheck/engine/subject.hpp"
#include "crosscheck/run/local_files.hpp"
#include "crosscheck/run/sandbox.hpp"
#include "crosscheck/run/workspace.hpp"

namespace crosscheck {

// What changes from one test to the next.
struct Request {
  std::string_view input = {};
  std::string last_argument = {};
  // The contents of the plan's files, in their order.
  std::vector<std::string_view> files = {};
  // A warm host may not take these.
  Words more_arguments = {};
  // The right output is empty, so to print nothing is no sign that the output is in a file.
  bool may_be_silent = false;
  // A warm host that got this one wrong would hide a fault.
  bool is_decisive = false;
  // It picks one input, if a generator writes several.
  std::size_t turn = 0;
};

class Host {
 public:
  // A warm command speaks the protocol itself. Any other is started anew for each test.
  struct Plan {
    Command command;
    bool is_warm;
    Access access;
    // For the stack and the files, which are set when it starts.
    Limits limits;
    // The names of files in the working folder, which each test finds refilled.
    Words files = {};
    // Its stdin and stdout are named pipes, for a dialogue. Such a command is never warm.
    bool talks = false;
    // Null for a compiler.
    std::shared_ptr<LocalFiles> local_files = {};
  };

  // Starts at its first test, and again after a test that had to be killed.
  explicit Host(Plan plan);
  ~Host() { stop(); }

  // Throws Interrupted on a stop signal, or when the thread is cancelled.
  Run run(const Request& request, const Limits& limits, std::size_t most_output);

  // The steps of `run`, for a caller that has more to do meanwhile. Call `be_ready` first.
  bool be_ready();
  bool begin(const Request& request);
  // It becomes readable when the test has ended.
  const Descriptor& replies() const { return replies_; }
  Usage usage() const { return usage_of_tree(process_->id()); }
  std::optional<Ending> breach(Watch& watch, Limits limits, std::size_t most_output);
  Run finish(Ending ending, const Limits& limits, std::size_t most_output);
  void stop();
  Path in_working_folder(const Path& name) const;

  // One of the plan's files, as the last test left it.
  std::string file(std::size_t index) const { return files_.at(index).contents(); }

 private:
  bool start();
  std::string read_reply() const;
  Ending await_reply(const Limits& limits, std::size_t most_output);
  bool has_too_many_files(bool has_written);
  bool has_stale_setting() const;
  bool has_read_stdin() const;
  void look_at_local_files(Run& run, bool has_written, std::size_t most_output);

  Plan plan_;
  std::unique_ptr<Workspace> workspace_;
  Stopwatch since_home_measured_;
  LocalFiles::Setting setting_;
  bool has_input_ = false;
  bool may_be_silent_ = false;
  std::size_t turn_ = 0;
  Descriptor input_ = Descriptor::in_memory();
  Descriptor output_ = Descriptor::in_memory();
  Descriptor errors_ = Descriptor::in_memory();
  std::vector<Descriptor> files_;
  Descriptor requests_;
  // While we hold this end, a request to a host that has just died raises no SIGPIPE.
  Descriptor their_requests_;
  Descriptor replies_;
  std::unique_ptr<Process> process_;
};

}  // namespace crosscheck
