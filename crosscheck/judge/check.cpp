#include "crosscheck/judge/check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/judge/sandbox.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

Program prepare(const Problem& problem, const Submission& submission, const CheckOptions& options,
                const Path& folder) {
  const Limits limits{problem.time_limit, options.memory_limit_mb > 0 ? options.memory_limit_mb
                                                                      : problem.memory_limit_mb};
  Program program = submission.is_command ? prepare_command(submission.name, limits)
                                          : prepare_file(submission.name, folder, limits);
  if (options.time_limit > 0) program.limits.cpu_seconds = options.time_limit;
  return program;
}

void explain_fault(Judged& judged, const Counterexample& first, const Counterexample& last) {
  const Fault& fault = last.fault;
  if (fault.under_sanitizers) {
    judged.notes.push_back("It has " + fault.reason);
  } else if (fault.verdict == "TLE" || fault.verdict == "MLE") {
    const char* relation = last.test.input == first.test.input ? "on" : "on an input shrunk from";
    judged.notes.push_back(fmt::format("It {}, {} {}.", fault.reason, relation, first.test.kind));
  } else if (!fault.reason.empty()) {
    judged.notes.push_back((fault.verdict == "OLE" ? "It prints " : "It ") + fault.reason);
  }
  // On one small input, the answer might be there by chance.
  if (fault.verdict == "WA" && holds_answer(fault.output, last.expected) &&
      holds_answer(first.fault.output, first.expected)) {
    judged.notes.emplace_back(
        "The right answer is there, among other output. Remove the debug prints.");
  }
}

void save(Judged& judged, const Problem& problem, const Submission& submission, const Path& dir) {
  const std::string name =
      submission.is_command ? "command" : Path(submission.name).stem().string();
  const std::string stem = std::filesystem::absolute(dir).lexically_normal() / "check" /
                           problem.name / fmt::format("{}-{:.8}", name, content_name(judged.input));
  write_file(stem + ".out", std::string(trimmed(judged.expected)) + "\n");
  write_file(stem + ".in", judged.input);
  judged.file = stem + ".in";
}

}  // namespace

Judged check_program(const Problem& problem, const Submission& submission,
                     const CheckOptions& options) {
  const ScratchFolder folder;
  const Program program = prepare(problem, submission, options, folder.path());
  Judged judged{submission.name};
  if (program.compile_error) {
    judged.verdict = "CE";
    judged.notes = {excerpt(trimmed(*program.compile_error), 30)};
    return judged;
  }

  const Stopwatch elapsed;
  const Hunt result = hunt(problem, program, options.hunt);
  judged.stages = result.stages;
  for (const StageCount& stage : result.stages) judged.tests += stage.tests;
  judged.tests_a_second = static_cast<double>(judged.tests) / elapsed.seconds();
  if (judged.tests == 0) throw HarnessError("no test could be run, so this is not a pass");
  if (result.found) {
    const Counterexample last =
        shrunk(problem, program, *result.found, std::clamp(options.hunt.seconds, 3.0, 60.0));
    judged.verdict = last.fault.verdict;
    judged.input = last.test.input;
    judged.expected = last.expected;
    judged.got = trimmed(last.fault.output);
    explain_fault(judged, *result.found, last);
    save(judged, problem, submission, options.dir);
  }
  judged.seconds = elapsed.seconds();
  judged.notes.insert(judged.notes.end(), program.notes.begin(), program.notes.end());
  judged.notes.insert(judged.notes.end(), result.notes.begin(), result.notes.end());
  if (!why_no_sandbox().empty())
    judged.notes.push_back("There was no sandbox: " + why_no_sandbox() + ".");
  return judged;
}

}  // namespace crosscheck
