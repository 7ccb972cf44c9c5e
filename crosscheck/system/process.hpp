// Child processes. Each leads its own process group, and dies with the thread that started it.
#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "crosscheck/system/cores.hpp"
#include "crosscheck/system/files.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck {

struct Command {
  Words words;
  // NAME=value, on top of our own environment.
  Words environment = {};
  Path folder = {};
  // Whether it gets our variable of this name. By default it gets all.
  bool (*inherits)(const std::string& name) = nullptr;
};

class Process {
 public:
  // descriptors[i] becomes the child's descriptor i, and -1 stands for /dev/null.
  Process(const Command& command, const std::vector<int>& descriptors);
  // Runs `body` in a copy of this process, which must have only one thread.
  explicit Process(const std::function<int()>& body);
  ~Process();

  pid_t id() const { return id_; }
  // The wait status, if the process ends within `seconds`.
  std::optional<int> wait(double seconds = 0);
  void signal(int number) const;
  // Ends the process and its group.
  void kill();

 private:
  void fork_child(const std::function<int()>& body);

  pid_t id_ = -1;
  // Only the child holds the other end, so this closes when the child ends.
  Descriptor lifeline_;
  std::optional<int> status_;
};

struct Completed {
  int status;
  std::string output;
  std::string errors;

  bool ok() const { return status == 0; }
};

// Runs a command to its end. Throws Interrupted on a stop signal.
Completed run_command(const Command& command, double most_seconds = 3600);

// "exit code 3", or "signal 11 (Segmentation fault)".
std::string describe_status(int status);

// Whether the signal that ended a process is one that people and job schedulers send.
bool was_killed(int status);

// An environment variable.
std::string variable(const char* name, const std::string& otherwise = "");
// The folders that a variable such as PATH lists.
std::vector<Path> folders_in(const char* name, const char* otherwise = "");

// The first of `names` that is on PATH.
std::optional<Path> find_program(const Words& names);

// Text that a shell reads back as these words.
std::string shell_words(const Words& words);

// The same for a person to paste, with control characters spelled out.
std::string pasteable(const Words& words);

}  // namespace crosscheck
