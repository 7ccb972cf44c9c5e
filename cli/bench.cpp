#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <set>

#include "bench/driver/folder_suite.hpp"
#include "bench/driver/revision.hpp"
#include "bench/driver/search.hpp"
#include "bench/driver/suite.hpp"
#include "cli/folders.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

constexpr int repetitions = 5;

Suite suite_for(const Options& options) {
  const auto program = helper_program("bench");
  if (!program)
    throw HarnessError("crosscheck-bench is missing from " + own_program().parent_path().string());
  Suite suite{*program, {"--problem=" + options.problem}};
  if (!options.files.empty() && options.problems().size() != 1)
    throw UsageError("--input needs a PROBLEM");
  std::set<Path> stems;
  for (const Path file : options.files) {
    if (fs::exists(file) && !fs::is_regular_file(file)) {
      throw UsageError(file.string() + " is not a regular file");
    }
    options.one_problem().parse(read_file(file), file.string());
    if (!stems.insert(file.stem()).second) {
      throw UsageError("two inputs are both called " + file.stem().string() +
                       ", so their results would mix");
    }
    suite.flags.push_back("--input=" + file.string());
  }
  for (const Problem* problem : options.problems()) {
    for (const Path& file : joined_inputs(problem->name, options.dir))
      suite.flags.push_back("--extra=" + file.string());
  }
  return suite;
}

// Each solver in its default build, without growth curves or the yardstick for reading.
Words main_names(Words names) {
  std::erase_if(names, [](const std::string& whole) {
    const BenchName name(whole);
    return name.size > 0 || name.solver == "scanf" || family_of(name.solver) != name.solver;
  });
  return names;
}

int show(Timings timings, const Options& options) {
  timings.sign();
  const Path page = options.html.empty() ? Path(options.dir) / "bench.html" : Path(options.html);
  say(results_text(timings));
  if (options.json) emit(json_text(timings.json));
  const bool is_seeded = !options.search.empty();
  write_file(page, results_page(timings, std::vector(is_seeded ? 1 : 0, options.seed)));
  say("Charts: " + shown_path(page));
  return timings.errors.empty() ? exit_clean : exit_finding;
}

// A wrong solver is no gain, however fast, so `checked` has the answers' verdicts.
int conclude_gate(const std::vector<GateResult>& results, Timings checked, const Options& options) {
  checked.sign();
  for (const std::string& error : checked.errors)
    say(painted(Tone::bad, "FAIL ") + printable(error));
  std::map<Change, std::size_t> tally;
  for (const auto& [name, judgement, has_same_code] : results) {
    ++tally[judgement.change];
    checked.json["comparisons"].push_back({{"name", name},
                                           {"ratio", judgement.ratio.median},
                                           {"low", judgement.ratio.low},
                                           {"high", judgement.ratio.high},
                                           {"verdict", name_of(judgement.change)},
                                           {"same_code", has_same_code}});
  }
  if (options.json) emit(json_text(checked.json));
  const std::size_t untimed = std::ranges::count_if(results, &GateResult::has_same_code);
  say(
      fmt::format("{} of {} slower by more than {:g}%. {} faster, {} unchanged, and {} with the "
                  "same machine code, which need no timing.",
                  tally[Change::slower], counted(results.size(), "benchmark"), options.threshold,
                  tally[Change::faster], tally[Change::same] - untimed, untimed));
  if (tally[Change::slower] > 0 || !checked.errors.empty()) return exit_finding;
  if (tally[Change::too_noisy] == 0) return exit_clean;
  throw HarnessError("the machine is too noisy to tell for {}",
                     counted(tally[Change::too_noisy], "benchmark"));
}

int compare(const Suite& suite, const Words& names, const Options& options) {
  const bool has_to_build = !is_saved_run(options.against);
  if (has_to_build) commit_named(options.against);
  // A build of one file leaves a core free.
  auto answers = std::async(has_to_build ? std::launch::async : std::launch::deferred,
                            [&] { return suite.run(filter_for(names), 1); });
  const Baseline baseline = baseline_for(suite, options.against, options.dir);
  const Timings checked = answers.get();
  return conclude_gate(run_gate(baseline, names, options.against, options.threshold / 100), checked,
                       options);
}

int conclude_search(std::vector<SearchResult> results, Timings timings, const Options& options) {
  weigh(results, timings, options.dir);
  Rows rows{{"searched", "by", "saved as", "tried", "edges", "time", "joins the suite"}};
  for (const SearchResult& result : results) {
    rows.push_back({result.problem + " " + result.solver, result.guide, shown_path(result.file),
                    with_commas(result.tried),
                    result.cost_ratio > 0 ? fmt::format("{:.0f}%", 100 * result.cost_ratio) : "-",
                    fmt::format("{:.0f}%", 100 * result.time_ratio),
                    result.joins_suite() ? "yes" : "no"});
    timings.json["search"].push_back({{"problem", result.problem},
                                      {"solver", result.solver},
                                      {"guide", result.guide},
                                      {"file", result.file.string()},
                                      {"edges", result.edges},
                                      {"cost_ratio", result.cost_ratio},
                                      {"time_ratio", result.time_ratio}});
  }
  const int code = show(timings, options);
  say("\n" + table(rows, 3) +
      fmt::format("Edges and time are against the solver's worst case so far; --seed {}.",
                  options.seed));
  return code;
}

int search(Suite suite, const Options& options) {
  auto results = search_slow_inputs(options.problems(), parse_duration(options.search),
                                    options.seed, options.dir);
  throw_if_stopped();
  for (const SearchResult& result : results)
    suite.flags.push_back("--extra=" + result.file.string());
  return conclude_search(results, suite.run(filter_for(main_names(suite.list("."))), repetitions),
                         options);
}

}  // namespace

int bench_folder(const Options& options) {
  if (!options.against.empty() && !is_saved_run(options.against))
    throw UsageError("with a folder, --against takes a run saved by `bench --json`");
  ProblemSpec spec = open_folder(options.problem, options);
  spec.inputs = options.files;
  Options placed = options;
  placed.dir = results_folder(options, spec);
  BuiltProblem problem(spec, settings_of(options), 10);
  FolderSuite suite(problem, programs_for(problem, options));
  if (spec.inputs.empty()) suite.add_joined_inputs(placed.dir);
  const bool searches = !options.search.empty();
  const std::vector<SearchResult> finds =
      searches ? suite.search({options.seed, parse_duration(options.search), options.job_count()},
                              placed.dir)
               : std::vector<SearchResult>{};
  const Words slowest = suite.survey(options.filter);
  tell_notes(problem.notes().get());
  if (searches) return conclude_search(finds, suite.time(slowest, repetitions), placed);
  if (options.against.empty()) return show(suite.time(slowest, repetitions), placed);
  auto [names, baseline] = suite.against(options.against);
  if (!options.filter.empty())
    std::erase_if(names, [&](const std::string& name) { return !contains(slowest, name); });
  const Timings checked = suite.time(names, 1);
  if (names.empty() && !checked.errors.empty()) return conclude_gate({}, checked, options);
  return conclude_gate(run_gate(baseline, names, options.against, options.threshold / 100), checked,
                       options);
}

int bench_command(const Options& options) {
  options.require_no_limits();
  const Suite suite = suite_for(options);
  if (!options.search.empty()) return search(suite, options);
  const std::string filter = options.filter.empty() ? "." : options.filter;
  const Words names = suite.list(filter);
  if (names.empty()) {
    throw UsageError("the filter '{}' matches no benchmark. Names look like {}", filter,
                     suite.list(".").front());
  }
  if (!options.against.empty())
    return compare(suite, options.filter.empty() ? main_names(names) : names, options);
  return show(suite.run(filter, repetitions), options);
}

}  // namespace crosscheck
