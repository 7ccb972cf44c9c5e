#include "bench/driver/search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <list>

#include "bench/climb.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

Path suite_folder(const std::string& problem, const Path& dir) { return dir / "worst" / problem; }

// The part of the time that goes to the edges. The clock gets the rest.
constexpr double share_for_edges = 0.75;

// A process that prints its find as JSON.
class Searcher {
 public:
  Searcher(SearchResult goal, const Command& command)
      : result_(std::move(goal)), process_(command, {-1, output_.number(), errors_.number()}) {}
  Searcher(SearchResult goal, const std::function<Json()>& search)
      : result_(std::move(goal)), process_([&] {
          defer_stop_signals();
          return output_.write_all(json_text(search())) ? exit_clean : exit_harness;
        }) {}

  SearchResult finish(const Path& dir, StatusLine& status) {
    while (!process_.wait(0.1)) {
      if (stop_signal() != 0) process_.signal(SIGTERM);
      status.show("searching for slow inputs by " + result_.guide);
    }
    const Json found = Json::parse(output_.contents(), nullptr, false);
    if (found.is_discarded() || found.value("input", "").empty()) {
      throw_if_stopped();
      throw HarnessError("the search on {} gave no input, and ended with {}\n{}", result_.solver,
                         describe_status(process_.wait().value_or(0)),
                         printable(errors_.tail(1000)));
    }
    save_find(result_, found.at("input"), dir);
    result_.tried = found.at("tried");
    result_.edges = found.value("cost", std::uint64_t{0});
    result_.cost_ratio =
        found.value("cost", 0.0) / std::max(1.0, found.value("built_in_cost", 0.0));
    return result_;
  }

 private:
  SearchResult result_;
  Descriptor output_ = Descriptor::in_memory();
  Descriptor errors_ = Descriptor::in_memory();
  Process process_;
};

}  // namespace

void save_find(SearchResult& result, const std::string& input, const Path& dir) {
  result.file = dir / "search" / result.problem /
                fmt::format("searched-{}-{:.6}.in", result.solver, content_name(input));
  write_file(result.file, input);
}

std::vector<SearchResult> search_slow_inputs(const Problems& problems, double seconds,
                                             std::uint64_t seed, const Path& dir) {
  const auto program = helper_program("counted");
  if (!program)
    throw HarnessError("the search counts executed edges, which needs a build with clang");
  // All run at once, and share the cores for the whole time.
  std::list<Searcher> by_edges;
  for (const Problem* problem : problems) {
    for (const AnySolver& solver : problem->solvers) {
      if (solver.is_variant()) continue;
      const Words words{*program,      "search",    std::to_string(seconds * share_for_edges),
                        problem->name, solver.name, std::to_string(seed)};
      by_edges.emplace_back(SearchResult{problem->name, solver.name, "edges"},
                            Command{words, {"LLVM_PROFILE_FILE=/dev/null"}});
    }
  }
  StatusLine status;
  std::vector<SearchResult> results;
  for (Searcher& searcher : by_edges) results.push_back(searcher.finish(dir, status));
  throw_if_stopped();

  std::list<Searcher> by_clock;
  for (const SearchResult& start : results) {
    by_clock.emplace_back(SearchResult{start.problem, start.solver, "clock"}, [&]() -> Json {
      Random random(seed, "clock");
      const Problem& problem = *find_problem(start.problem);
      const SlowestInput slowest =
          climb_by_clock(problem, find_named(problem.solvers, start.solver, "solver"),
                         read_file(start.file), random, seconds * (1 - share_for_edges));
      return {{"input", slowest.text}, {"tried", slowest.tried}};
    });
  }
  for (Searcher& searcher : by_clock) {
    const SearchResult result = searcher.finish(dir, status);
    if (!contains(results, result.file, &SearchResult::file)) results.push_back(result);
  }
  return results;
}

void weigh(std::vector<SearchResult>& results, const Timings& timings, const Path& dir) {
  for (SearchResult& result : results) {
    double found = 0;
    double others = 1e-12;
    for (const std::string& whole : timings.names) {
      const BenchName name(whole);
      if (name.problem != result.problem || name.solver != result.solver) continue;
      if (name.name == result.file.stem()) found = timings.best(whole);
      const bool is_new =
          std::ranges::any_of(results, [&](auto& any) { return any.file.stem() == name.name; });
      if (!is_new) others = std::max(others, timings.best(whole));
    }
    result.time_ratio = found / others;
    if (result.joins_suite())
      write_file(suite_folder(result.problem, dir) / result.file.filename(),
                 read_file(result.file));
  }
}

std::vector<Path> joined_inputs(const std::string& problem, const Path& dir) {
  return files_in(suite_folder(problem, dir), ".in");
}

}  // namespace crosscheck
