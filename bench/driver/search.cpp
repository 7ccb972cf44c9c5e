#include "bench/driver/search.hpp"

#include <fmt/core.h>

#include <csignal>
#include <list>

#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

constexpr const char* prefix = "searched-";

Path suite_folder(const Problem& problem, const Path& dir) { return dir / "worst" / problem.name; }

class Searcher {
 public:
  Searcher(const Path& program, const SearchResult& goal, double seconds, std::uint64_t seed)
      : result_(goal),
        process_({{program, "search", std::to_string(seconds), goal.problem->name, goal.solver,
                   std::to_string(seed)},
                  {"LLVM_PROFILE_FILE=/dev/null"}},
                 {-1, output_.number(), errors_.number()}) {}

  SearchResult finish(const Path& dir, StatusLine& status) {
    while (!process_.wait(0.1)) {
      if (stop_signal() != 0) process_.signal(SIGTERM);
      status.show("searching for the slowest input of " + result_.problem->name + " " +
                  result_.solver);
    }
    const Json found = Json::parse(output_.contents(), nullptr, false);
    if (found.is_discarded() || found.at("tried") == 0) {
      throw_if_stopped();
      throw HarnessError(fmt::format("the search on {} gave no input, and ended with {}\n{}",
                                     result_.solver, describe_status(process_.wait().value_or(0)),
                                     printable(errors_.tail(1000))));
    }
    const std::string input = found.at("input");
    result_.file = dir / "search" / result_.problem->name /
                   fmt::format("{}{}-{:.6}.in", prefix, result_.solver, content_name(input));
    write_file(result_.file, input);
    result_.tried = found.at("tried");
    result_.cost_ratio =
        found.at("cost").get<double>() / std::max(1.0, found.at("built_in_cost").get<double>());
    return result_;
  }

 private:
  SearchResult result_;
  Descriptor output_ = Descriptor::in_memory();
  Descriptor errors_ = Descriptor::in_memory();
  Process process_;
};

}  // namespace

std::vector<SearchResult> search_slow_inputs(const Problems& problems, double seconds,
                                             std::uint64_t seed, const Path& dir) {
  const auto program = helper_program("counted");
  if (!program)
    throw HarnessError("the search counts executed edges, which needs a build with clang");
  // All run at once, and share the cores for the whole time.
  std::list<Searcher> searchers;
  for (const Problem* problem : problems) {
    for (const AnySolver& solver : problem->solvers) {
      if (!solver.is_variant())
        searchers.emplace_back(*program, SearchResult{problem, solver.name, {}, 0, 0}, seconds,
                               seed);
    }
  }
  StatusLine status;
  std::vector<SearchResult> results;
  for (Searcher& searcher : searchers) results.push_back(searcher.finish(dir, status));
  return results;
}

void weigh(std::vector<SearchResult>& results, const Timings& timings, const Path& dir) {
  for (SearchResult& result : results) {
    double found = 0;
    double others = 1e-12;
    for (const std::string& whole : timings.names) {
      const BenchName name(whole);
      if (name.problem != result.problem->name || name.solver != result.solver) continue;
      if (name.name == result.file.stem()) found = timings.best(whole);
      const bool is_new =
          std::ranges::any_of(results, [&](auto& any) { return any.file.stem() == name.name; });
      if (!is_new) others = std::max(others, timings.best(whole));
    }
    result.time_ratio = found / others;
    if (result.joins_suite())
      write_file(suite_folder(*result.problem, dir) / result.file.filename(),
                 read_file(result.file));
  }
}

std::vector<Path> joined_inputs(const Problem& problem, const Path& dir) {
  return files_in(suite_folder(problem, dir), ".in");
}

}  // namespace crosscheck
