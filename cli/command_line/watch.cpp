#include "cli/command_line/watch.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <map>
#include <random>

#include "crosscheck/run/cache.hpp"
#include "crosscheck/run/program.hpp"
#include "crosscheck/system/clock.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/shell.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// Files are looked at, and not subscribed to. That works on any file system, and with editors that
// save by putting a new file in the old one's place.
constexpr double seconds_between_looks = 0.03;
using Stamps = std::map<Path, std::string>;

// A generator with arguments, or a command, names its files among its words.
std::vector<Path> files_to_watch(const Options& options) {
  Words names = joined(options.files, options.inputs,
                       {options.statement, options.validator, options.checker, options.interactor});
  for (const std::string& text : joined(options.files, {options.command})) {
    if (!is_file(text)) append(names, split_arguments(text));
  }
  std::vector<Path> files;
  for (const std::string& name : names) {
    if (name.empty() || name == "-") continue;
    files.emplace_back(name);
    append(files, files_named_in(name));
  }
  return files;
}

Stamps stamps_of(const std::vector<Path>& files) {
  Stamps stamps;
  for (const Path& file : files) stamps[file] = stamp_of(file);
  return stamps;
}

void stop_run(pid_t run) {
  if (run == 0) return;
  kill(run, SIGTERM);
  while (waitpid(run, nullptr, 0) < 0 && errno == EINTR) {
  }
}

// Gives the file, once a look finds no further change. The run is over by then.
Path await_save(const std::vector<Path>& files, const Stamps& before, pid_t run) {
  Stamps now = before;
  for (Stamps last = before; stop_signal() == 0 && (now == before || now != last);) {
    if (run != 0 && waitpid(run, nullptr, WNOHANG) == run) {
      run = 0;
      remark("Waiting for a file to be saved. Ctrl-C ends this.");
    }
    sleep_for(seconds_between_looks);
    last = std::exchange(now, stamps_of(files));
  }
  stop_run(run);
  throw_if_stopped();
  return std::ranges::mismatch(before, now).in1->first;
}

}  // namespace

void fork_at_each_save(Options& options) {
  for (const std::string& name : joined(options.inputs, {options.statement})) {
    if (!name.empty() && (name == "-" || (fs::exists(name) && !is_file(name))))
      throw UsageError("--watch reads its files again, so it cannot take one from stdin or a pipe");
  }
  defer_stop_signals();
  for (;;) {
    const std::vector<Path> files = files_to_watch(options);
    const Stamps before = stamps_of(files);
    const pid_t run = fork();
    if (run < 0) throw HarnessError(with_cause("cannot start a run"));
    if (run == 0) break;
    remark("\n" + shown_path(await_save(files, before, run)) + " was saved.");
    if (!options.has_seed) options.seed = std::random_device{}();
  }
  prctl(PR_SET_PDEATHSIG, SIGTERM);
}

}  // namespace crosscheck
