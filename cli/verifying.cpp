#include <fmt/format.h>

#include <algorithm>

#include "cli/folders.hpp"
#include "crosscheck/linked/solver_finding.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/system/json.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"
#include "fuzz/examine.hpp"
#include "verify/folder.hpp"
#include "verify/mutants.hpp"

namespace crosscheck {
namespace {

std::string summary_of(const VerifyReport& report, double seconds) {
  const std::uint64_t cases = sum_of(report.checks, &CheckResult::cases);
  const std::string verdict = !report.findings.empty()
                                  ? painted(Tone::bad, counted(report.findings.size(), "finding"))
                              : stop_signal() != 0 ? "Stopped early, with no findings"
                                                   : painted(Tone::good, "No findings");
  return fmt::format("{} in {} of {}, {}, --seed {}", verdict, counted(cases, "case"),
                     counted(report.checks.size(), "check"), format_duration(seconds), report.seed);
}

VerifyReport verify_built_in(const Problems& problems, const Options& options) {
  const Stopwatch elapsed;
  const VerifyReport report = verify({problems,
                                      {options.mutant, options.solvers},
                                      options.seed,
                                      options.seconds_or(0),
                                      options.job_count(),
                                      options.fail_fast,
                                      options.dir});
  for (const std::string& reason : report.left_out) say("left out: " + reason);
  say(summary_of(report, elapsed.seconds()));
  return report;
}

// Whatever goes wrong is part of the report, so that the other folders get their turn.
FolderReport verify_one_folder(const std::string& folder, const Options& options,
                               const FolderOptions& how) {
  FolderReport report{folder};
  try {
    if (!names_a_folder(folder)) built_in_problems(folder);
    const ProblemSpec spec = open_folder(folder, options);
    verify_folder(spec, {how.settings, how.hunting, results_folder(options, spec)}, report);
  } catch (const HelperError& error) {
    report.add_error(helper_error_text(error));
  } catch (const UsageError& error) {
    report.add_error(error.what(), exit_usage);
  } catch (const Interrupted&) {
    report.add_error("it was stopped");
  } catch (const std::exception& error) {
    report.add_error(error.what());
  }
  const std::string place = options.problem_list.size() > 1 ? on_one_line(folder) + ": " : "";
  for (const std::string& error : report.errors) remark("crosscheck: " + place + printable(error));
  say(folder_text(report));
  return report;
}

// The built-in problems, and the rest. A mistyped name among folders is one more broken folder.
std::pair<Problems, Words> named_in(const Options& options) {
  const Words& names = options.problem_list;
  const bool has_folder = std::ranges::any_of(names, names_a_folder);
  if (!has_folder) options.require_no_limits();
  if (!has_folder && !options.statement.empty())
    throw UsageError("--statement is for a problem folder");
  if (names.empty()) return {problems_named(""), {}};
  std::pair<Problems, Words> named;
  for (const std::string& name : names) {
    if (has_folder && !is_built_in(name))
      named.second.push_back(name);
    else
      add_once(named.first, built_in_problems(name).front());
  }
  if (named.first.empty() && !(options.mutant.empty() && options.solvers.empty()))
    throw UsageError("--mutant and --solver are for a built-in problem");
  return named;
}

}  // namespace

int verify_command(const Options& options) {
  const auto [problems, folders] = named_in(options);
  const FolderOptions how{settings_of(options), hunt_options(options), options.dir};
  VerifyReport report =
      problems.empty() ? VerifyReport{options.seed} : verify_built_in(problems, options);
  for (const std::string& folder : folders) {
    if (stop_signal() != 0 || (options.fail_fast && report.exit_code() != exit_clean)) break;
    report.add_folder(verify_one_folder(folder, options, how));
  }
  if (!folders.empty()) say(fmt::format("--seed {}", options.seed));
  if (options.json) emit(json_text(report_json(report)));
  if (!options.junit.empty()) write_file(options.junit, junit_text(report));
  if (!options.html.empty()) write_file(options.html, report_page(report));
  return report.exit_code();
}

int replay_command(const Options& options) {
  const Selection selection{options.mutant};
  const Problem& problem = *problems_with({&options.one_problem()}, selection).front();
  int code = exit_clean;
  for (const std::string& file : options.files) {
    const bool is_raw = file.ends_with(".raw");
    const std::string input =
        is_raw ? read_file(file) : parser_of(problem).tidy(read_file(file), file);
    std::vector<Finding> findings =
        examine(problem, selection, suspicion(problem, input, is_raw), {0, 0.1});
    for (Finding& finding : findings) {
      finding.file = file;
      say(finding_text(finding));
      code = exit_finding;
    }
    if (!findings.empty()) continue;
    // A try that was cut short looks like a pass.
    throw_if_stopped();
    if (!is_raw && problem.reference_may_give_up && !problem.reference(problem.parse(input)))
      throw HarnessError("the reference cannot finish " + file);
    say(fmt::format("{}: no finding{}", on_one_line(file),
                    Target{&problem, Target::Kind::small}.program() ? "" : ", without sanitizers"));
  }
  return code;
}

int mutants_command(const Options& options) {
  const std::vector<MutantResult> results =
      run_mutants(options.problems(), options.seed, options.job_count(), options.fail_fast);
  throw_if_stopped();
  const Words engines{"exhaustive", "property", "fuzz"};
  Rows rows{{"problem", "mutant", ""}};
  rows[0].insert(rows[0].end(), engines.begin(), engines.end());
  Json json{{"format", format_version},
            {"seed", options.seed},
            {"mutants", Json::array()},
            {"controls", Json::array()}};
  std::size_t killed = 0;
  for (const MutantResult& result : results) {
    const bool died = !result.kills.empty();
    killed += died && !result.is_control ? 1 : 0;
    auto& row = rows.emplace_back(std::vector{
        result.problem, result.name,
        painted(result.as_it_should_be() ? Tone::good : Tone::bad, died ? "killed" : "survived")});
    Json cases;
    for (const std::string& engine : engines) {
      const bool found = result.kills.contains(engine);
      row.push_back(found ? with_commas(result.kills.at(engine)) : "-");
      cases[engine] = found ? Json(result.kills.at(engine)) : Json();
    }
    json[result.is_control ? "controls" : "mutants"].push_back(
        {{"problem", result.problem}, {"name", result.name}, {"killed", died}, {"cases", cases}});
  }
  if (json["mutants"].empty()) throw UsageError("there are no mutants to run");
  say(table(rows, 3));
  if (!Target{options.problems().front(), Target::Kind::small}.program())
    say(fmt::format("left out: {}", why_no_fuzzers));
  say(
      fmt::format("{} of {} killed, --seed {}. Numbers are the cases until the first kill. A "
                  "control must survive.",
                  killed, json["mutants"].size(), options.seed));
  if (options.json) emit(json_text(json));
  return std::ranges::all_of(results, &MutantResult::as_it_should_be) ? exit_clean : exit_finding;
}

}  // namespace crosscheck
