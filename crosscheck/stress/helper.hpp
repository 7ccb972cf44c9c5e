// A user's reference, generator, validator or checker. Its faults are never the program's.
#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "crosscheck/judge/program.hpp"

namespace crosscheck {

// It ends the run with exit code 3.
struct HelperError : std::runtime_error {
  Role role;
  std::string file;
  std::optional<std::string> input;
  // What it wrote to stderr, or other evidence.
  std::string detail;

  HelperError(Role role, std::string file, const std::string& what,
              std::optional<std::string> input, std::string detail);
};

struct HelperRun : Run {
  // The last of its files, as it left that.
  std::string last_file;

  bool ok() const { return ending == Ending::exited && status == 0; }
  // Nothing if it was ended in another way.
  std::optional<int> exit_code() const;
  bool ran_out_of_room() const;
  // "ends with exit code 1", "has undefined behaviour at a.cpp:3: …", or nothing.
  std::string trouble() const;
};

// Thread-safe.
class Helper {
 public:
  // Builds it. Each run gets these arguments, and finds these files in its folder.
  Helper(std::string file, const Settings& settings, Words arguments = {}, Words files = {});

  const std::string& file() const { return file_; }
  // A hash of its text.
  const std::string& identity() const { return identity_; }
  const Program& program() const { return program_; }
  double most_seconds() const { return program_.limits.cpu_seconds; }

  // The warm manner if there is one, and it has not misled us.
  Manner quickest(bool sanitized = false) const;
  HelperRun run(const Request& request, Manner manner, double cpu_seconds);
  // In the quickest manner, and if it fails there, in an ordinary process.
  HelperRun run_fairly(const Request& request, double cpu_seconds);
  void distrust_warm_host() { trusts_warm_host_ = false; }

  [[noreturn]] void blame(const std::string& what, std::optional<std::string> input,
                          const std::string& detail = "") const;

 private:
  std::unique_ptr<Host> borrow_host(Manner manner);

  std::string file_;
  Role role_;
  Words arguments_;
  Words files_;
  std::string identity_;
  ScratchFolder folder_;
  Program program_;
  std::atomic<bool> trusts_warm_host_ = true;
  std::mutex mutex_;
  std::multimap<Manner, std::unique_ptr<Host>> idle_hosts_;
};

// The program's settings, with limits that suit a helper.
Settings settings_for(Role role, Settings settings, double most_seconds);

}  // namespace crosscheck
