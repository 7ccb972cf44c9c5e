// crosscheck-counted: the solvers and references with a counter on every edge.
//   replay SECONDS (PROBLEM FOLDER)...      leaves a profile for llvm-cov
//   search SECONDS PROBLEM SOLVER SEED      prints the costliest input that it finds, as JSON
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <numeric>
#include <span>

#include "bench/cases.hpp"
#include "bench/climb.hpp"
#include "crosscheck/linked/comparison.hpp"
#include "crosscheck/system/json.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier): the names of clang's profile runtime.
extern "C" std::uint64_t* __llvm_profile_begin_counters();
extern "C" std::uint64_t* __llvm_profile_end_counters();
// NOLINTEND(bugprone-reserved-identifier)

namespace crosscheck {
namespace {

std::vector<patterns::EdgeCount> edges_of(const AnySolver& solver, const AnyInput& input) {
  const std::span counters(__llvm_profile_begin_counters(), __llvm_profile_end_counters());
  std::ranges::fill(counters, 0);
  solver.run(input);
  std::vector<patterns::EdgeCount> edges;
  for (std::size_t edge = 0; edge < counters.size(); ++edge) {
    if (counters[edge] > 0) edges.push_back({edge, counters[edge]});
  }
  return edges;
}

void replay(double seconds, std::span<const std::string> pairs) {
  std::multimap<std::uintmax_t, std::pair<const Problem*, Path>> by_length;
  for (; pairs.size() >= 2; pairs = pairs.subspan(2)) {
    for (const Path& file : files_in(pairs[1], ".in")) {
      by_length.emplace(fs::file_size(file), std::pair(problems_named(pairs[0])[0], file));
    }
  }
  const Stopwatch elapsed;
  const std::shared_ptr<Trace> trace = make_shared_trace();
  for (const auto& [length, stored] : by_length) {
    if (elapsed.seconds() > seconds) break;
    const auto& [problem, file] = stored;
    Comparison comparison(*problem, solvers_of(*problem, {}), *trace);
    try {
      const AnyInput input = problem->parse(read_file(file));
      comparison.begin("", 1);
      const auto outcome = comparison.ask_reference(input);
      if (!outcome) continue;
      comparison.all_give(outcome, input);
      problem->facts(input, *outcome);
    } catch (const InputError&) {
      // A fuzzer that was killed may leave half a file, which reaches nothing.
      continue;
    }
  }
  say(fmt::format("{} of the corpus's {}", with_commas(trace->cases),
                  counted(by_length.size(), "input")));
}

void search(double seconds, const Problem& problem, const AnySolver& solver, std::uint64_t seed) {
  defer_stop_signals();
  const CountEdges count = std::bind_front(edges_of, std::cref(solver));
  Random random(seed, solver.name);
  // The first call may set things up.
  solver.run(problem.generate(random, 1));
  const SlowestInput slowest = search_by_edges(problem, count, random.next(), seconds);
  std::pair<std::uint64_t, std::string> built_in;
  for (BenchCase& one : built_in_cases(problem))
    built_in =
        std::max(built_in, {sum_of(count(one.input()), &patterns::EdgeCount::count), one.name()});
  say(json_text({{"input", slowest.text},
                 {"cost", slowest.cost},
                 {"tried", slowest.tried},
                 {"built_in_cost", built_in.first},
                 {"built_in", built_in.second}}));
}

}  // namespace
}  // namespace crosscheck

int main(int argc, char** argv) try {
  using namespace crosscheck;
  const Words words(argv + 1, argv + argc);
  if (words.size() >= 2 && words[0] == "replay") {
    replay(std::stod(words[1]), std::span(words).subspan(2));
  } else if (words.size() == 5 && words[0] == "search") {
    const Problem& problem = *problems_named(words[2])[0];
    search(std::stod(words[1]), problem, find_named(problem.solvers, words[3], "solver"),
           std::stoull(words[4]));
  } else {
    remark("This program is run by crosscheck's `fuzz`, `report` and `bench --search`.");
    std::_Exit(exit_usage);
  }
  return exit_clean;
} catch (const std::exception& error) {
  crosscheck::remark(error.what());
  return crosscheck::exit_harness;
}
