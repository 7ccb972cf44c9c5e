#include "crosscheck/linked/uninitialized.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/engine/trial.hpp"
#include "crosscheck/linked/junk.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

std::string in_words(const std::optional<Finding>& failure) {
  if (!failure) return "is right";
  const std::string got = on_one_line(excerpt(trimmed(failure->got), 1, 100));
  return failure->verdict == Verdict::WA ? "gives " + got : got;
}

class Experiment {
 public:
  Experiment(const Problem& problem, Subject& solver, const Finding& finding)
      : task_(task_of(problem)), solver_(solver), finding_(finding) {}

  // Two fillings with which it does different things, time after time.
  std::string contrast(RunMode mode) const {
    mode.hurried = finding_.verdict == Verdict::TLE;
    std::vector<std::optional<std::uint8_t>> fillings(junk_bytes.begin() + 1, junk_bytes.end());
    // What earlier calls have left may be the only junk that does harm.
    fillings.emplace_back();
    const std::string with_zeros = result(mode, 0);
    for (const auto filling : fillings) {
      const std::string other = result(mode, filling);
      if (other == with_zeros || !repeats(mode, 0, with_zeros) || !repeats(mode, filling, other))
        continue;
      return fmt::format(
          "If that memory holds zeros, it {}. If it holds {}, it {}.", with_zeros,
          filling ? fmt::format("the byte 0x{:02x}", *filling) : "what was there before", other);
    }
    return "";
  }

 private:
  std::string result(RunMode mode, std::optional<std::uint8_t> filling) const {
    mode.junk = filling;
    Case test{finding_.input};
    return in_words(try_case(task_, solver_, test, mode).failure);
  }

  bool repeats(RunMode mode, std::optional<std::uint8_t> filling, const std::string& first) const {
    for (int i = 0; i < 6; ++i) {
      if (result(mode, filling) != first) return false;
    }
    return true;
  }

  Task task_;
  Subject& solver_;
  const Finding& finding_;
};

// MemorySanitizer accuses a standard library that was built without it, so Valgrind finds the line.
std::string place_by_valgrind(const Problem& problem, const Finding& finding) {
  const auto valgrind = find_program({"valgrind"});
  if (!valgrind) return "Install valgrind, and the finding will name the line.";
  if (find_problem(problem.name) != &problem) return "";
  const ScratchFolder scratch;
  write_file(scratch / "input", finding.input);
  const Completed run =
      run_command({{*valgrind, "--quiet", "--track-origins=yes", "--num-callers=3",
                    "--error-exitcode=1", "--exit-on-first-error=yes", own_program(), "solve",
                    problem.name, scratch / "input", "--solver=" + family_of(finding.subject)}},
                  20);
  if (!mentions(run.errors, {"ninitialised"})) return "";
  // The first report ends with a line that holds only the process's number.
  return "Valgrind says:\n" +
         run.errors.substr(0, run.errors.rfind('\n', run.errors.find("== \n")));
}

}  // namespace

std::string uninitialized_read(const Problem& problem, Subject& solver, const Finding& finding) {
  const Experiment experiment(problem, solver, finding);
  std::string evidence = experiment.contrast({finding.mode.start});
  if (evidence.empty() && finding.mode.sanitized) evidence = experiment.contrast(finding.mode);
  if (evidence.empty()) return "";
  return "It reads uninitialized memory. " + evidence + "\n" + place_by_valgrind(problem, finding);
}

}  // namespace crosscheck
