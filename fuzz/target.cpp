#include "fuzz/target.hpp"

#include <fmt/format.h>

#include "crosscheck/engine/sanitizer_report.hpp"
#include "crosscheck/engine/triage.hpp"
#include "crosscheck/system/json.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

// The report's headline and first frames, without libFuzzer's banner.
std::string report_in(const std::string& log) {
  std::size_t start = log.find("Running: ");
  start = start == std::string::npos ? 0 : log.find('\n', start) + 1;
  start = log.find_first_not_of("=\n", start);
  return start == std::string::npos ? "" : excerpt(log.substr(start), 30);
}

// Runs the input the way that a user of libFuzzer would, with source lines in the report.
Completed run_once(const Target& target, const Selection& selection, const std::string& input) {
  const ScratchFolder scratch;
  write_file(scratch / "input", input);
  Words words = target.command(selection);
  words.insert(words.end(), {"-timeout=20", scratch / "input"});
  return run_command({words,
                      {"ASAN_OPTIONS=malloc_context_size=8", "UBSAN_OPTIONS=print_stacktrace=1"},
                      scratch.path()});
}

std::vector<Finding> examine_reader(const Target& target, const std::string& input) {
  const Completed run = run_once(target, {}, input);
  if (run.ok()) return {};
  const std::string report = report_in(run.errors);
  return {{target.problem->name, reader_name, "RE", input, "an input or an error message",
           headline_of(report, describe_status(run.status)), report}};
}

std::vector<Finding> triage_under_sanitizers(const Target& target, const Selection& selection,
                                             const std::string& input, double seconds_to_shrink) {
  const ScratchFolder scratch;
  write_file(scratch / "input", input);
  Words words = target.command(selection);
  words.push_back("--triage=" + (scratch / "input").string());
  words.push_back(fmt::format("--shrink={}", seconds_to_shrink));
  const Completed run =
      run_command({words, {"ASAN_OPTIONS=symbolize=0", "UBSAN_OPTIONS=symbolize=0"}});
  if (!run.ok()) throw HarnessError(words[0] + " failed: " + printable(excerpt(run.errors, 20)));

  std::vector<Finding> findings = Json::parse(run.output);
  // Sanitizers slow a solver tenfold, so only the plain build can call it too slow.
  std::erase_if(findings, [](const Finding& finding) { return finding.verdict == "TLE"; });
  for (Finding& finding : findings) {
    if (finding.verdict != "RE") continue;
    if (seconds_to_shrink > 0 && finding.solver != reference_name) {
      const Completed again = run_once(target, {selection.mutant, {finding.solver}}, finding.input);
      if (!again.ok()) finding.detail = report_in(again.errors);
    }
    finding.got = headline_of(finding.detail, finding.got);
  }
  return findings;
}

}  // namespace

std::string Target::name() const {
  if (kind == Kind::small) return problem->name;
  return problem->name + (kind == Kind::reader ? "-reader" : "-full");
}

std::optional<Path> Target::program() const {
  return helper_program("fuzz-" + (kind == Kind::reader ? name() : problem->name));
}

std::size_t Target::most_bytes() const { return kind == Kind::full_size ? 1 << 20 : 128; }

Words Target::command(const Selection& selection) const {
  const std::optional<Path> path = program();
  if (!path) throw HarnessError(why_no_fuzzers);
  Words words{*path};
  if (kind == Kind::reader) return words;
  if (!selection.mutant.empty()) return {*path, "--mutant=" + selection.mutant};
  for (const std::string& solver : selection.solvers) words.push_back("--solver=" + solver);
  return words;
}

std::vector<Finding> examine(const Target& target, const Selection& selection,
                             const std::string& input, double seconds_to_shrink) {
  if (target.kind == Target::Kind::reader) return examine_reader(target, input);
  const Problem& problem = *target.problem;
  try {
    problem.parse(input);
  } catch (const InputError&) {
    return examine_reader({&problem, Target::Kind::reader}, input);
  }
  auto findings = triage(problem, subjects_of(problem, selection), input, seconds_to_shrink);
  if (!target.program()) return findings;
  if (findings.empty()) return triage_under_sanitizers(target, selection, input, seconds_to_shrink);
  // A plain build crashes by luck, and late. The sanitizers shrink further and name the line. An
  // uncaught exception needs neither.
  for (Finding& finding : findings) {
    const bool threw = finding.detail.find("terminate called") != std::string::npos;
    if (finding.verdict != "RE" || threw || finding.solver == reference_name) continue;
    const auto exact = triage_under_sanitizers(
        target, {selection.mutant, {family_of(finding.solver)}}, finding.input, seconds_to_shrink);
    if (!exact.empty() && exact[0].verdict == "RE") finding = exact[0];
  }
  return findings;
}

}  // namespace crosscheck
