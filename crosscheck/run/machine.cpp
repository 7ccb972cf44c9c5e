#include "crosscheck/run/machine.hpp"

#include <sys/resource.h>
#include <sys/statvfs.h>
#include <sys/wait.h>

#include <csignal>

#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// The launcher raises each soft limit, so only the hard one can be in the way.
rlim_t hard_limit(decltype(RLIMIT_STACK) resource) {
  rlimit limit{};
  getrlimit(resource, &limit);
  return limit.rlim_max;
}

// A shell between us and the program turns the signal into an exit code.
bool died_of(int signal, int status) {
  return WIFSIGNALED(status) ? WTERMSIG(status) == signal
                             : WEXITSTATUS(status) == exit_signal_base + signal;
}

[[noreturn]] void throw_limit(const char* what, char flag, rlim_t bytes) {
  throw HarnessError(
      "it failed, but this machine allows only {} KB of {}, which is less than a judge "
      "gives. Raise "
      "the hard limit: leave out `ulimit -{}` and start a new shell, or change "
      "/etc/security/limits.conf or the container's --ulimit",
      with_commas(bytes >> 10), what, flag);
}

}  // namespace

void require_executable_temp() {
  struct statvfs status{};
  const Path temp = fs::temp_directory_path();
  if (statvfs(temp.c_str(), &status) != 0 || (status.f_flag & ST_NOEXEC) == 0) return;
  throw HarnessError("the temp folder " + temp.string() +
                     " is on a noexec mount, so no program can start there. Set TMPDIR to a folder "
                     "that allows it");
}

bool may_lack_stack(const Run& run) {
  return run.ending == Ending::exited && run.status != 0 &&
         (died_of(SIGSEGV, run.status) || mentions(run.errors, {"Segmentation fault"})) &&
         hard_limit(RLIMIT_STACK) >> 20 < static_cast<rlim_t>(run.limits.memory_mb);
}

void throw_stack_too_small() { throw_limit("stack", 's', hard_limit(RLIMIT_STACK)); }

void rule_out_machine(const Run& run) {
  if (run.status == 0) return;
  if (mentions(run.errors, {"ermission denied"})) require_executable_temp();
  if (mentions(run.errors, {"No space left on device", "Disk quota exceeded"})) {
    throw HarnessError("the temp folder is full. Make room, or set TMPDIR to another:\n" +
                       excerpt(run.errors, 5));
  }
  // A runtime such as Java's reserves far more addresses than it uses.
  const bool was_refused = mentions(run.errors + run.output, {"bad_alloc", "MemoryError", "reserve",
                                                              "allocate", "memory"}) ||
                           died_of(SIGSEGV, run.status);
  for (const auto& [resource, flag] : {std::pair{RLIMIT_AS, 'v'}, {RLIMIT_DATA, 'd'}}) {
    const rlim_t wanted_mb = run.limits.memory_mb + 32 * run.limits.runtime_mb + 64;
    if (was_refused && hard_limit(resource) >> 20 < wanted_mb)
      throw_limit("address space", flag, hard_limit(resource));
  }
}

}  // namespace crosscheck
