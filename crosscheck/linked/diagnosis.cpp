#include "crosscheck/linked/diagnosis.hpp"

#include <fmt/format.h>

#include <cctype>

#include "crosscheck/engine/trial.hpp"
#include "crosscheck/linked/junk.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// The harness is built without source lines.
bool is_plumbing(const std::string& line) {
  const bool is_by_sanitizer = line.starts_with("    #") && !line.starts_with("    #0 ");
  if (!is_by_sanitizer && !mentions(line, {"==    by 0x"})) return false;
  const bool has_source_line = is_by_sanitizer
                                   ? std::isdigit(static_cast<unsigned char>(line.back())) != 0
                                   : !mentions(line, {" (in /"});
  return !has_source_line ||
         mentions(line, {"invoke.h:", "std_function.h:", "erase.hpp:", "__libc_start"});
}

std::string in_words(const std::optional<Finding>& failure) {
  if (!failure) return "is right";
  const std::string got = on_one_line(gist(failure->got, 1, 100));
  return failure->verdict == Verdict::WA ? "gives " + got : got;
}

// Two fillings of its memory with which the solver does different things, time after time.
std::string contrast(const Task& task, Subject& solver, const Finding& finding, RunMode mode) {
  mode.hurried = finding.verdict == Verdict::TLE;
  const auto result = [&](std::optional<std::uint8_t> filling) {
    mode.junk = filling;
    Case test{finding.input};
    return in_words(try_case(task, solver, test, mode).failure);
  };
  const auto repeats = [&](std::optional<std::uint8_t> filling, const std::string& first) {
    return std::ranges::all_of(std::views::iota(0, 6),
                               [&](int) { return result(filling) == first; });
  };
  std::vector<std::optional<std::uint8_t>> fillings(junk_bytes.begin() + 1, junk_bytes.end());
  // What earlier calls have left may be the only junk that does harm.
  fillings.emplace_back();
  const std::string with_zeros = result(0);
  for (const auto filling : fillings) {
    const std::string other = result(filling);
    if (other == with_zeros || !repeats(0, with_zeros) || !repeats(filling, other)) continue;
    return fmt::format(
        "If that memory holds zeros, it {}. If it holds {}, it {}.", with_zeros,
        filling ? fmt::format("the byte 0x{:02x}", *filling) : "what was there before", other);
  }
  return "";
}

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
  const Task task = task_of(problem);
  std::string evidence = contrast(task, solver, finding, {finding.mode.start});
  if (evidence.empty() && finding.mode.sanitized)
    evidence = contrast(task, solver, finding, finding.mode);
  if (evidence.empty()) return "";
  return "It reads uninitialized memory. " + evidence + "\n" + place_by_valgrind(problem, finding);
}

std::string without_plumbing(const std::string& report) {
  std::string kept;
  for (const std::string& line : split(report.substr(0, report.find("Shadow bytes around")))) {
    if (!is_plumbing(line) && !line.starts_with("=====")) kept += line + "\n";
  }
  return std::string(trimmed(kept));
}

}  // namespace crosscheck
