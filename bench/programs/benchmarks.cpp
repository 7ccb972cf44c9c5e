// crosscheck-bench: an ordinary Google Benchmark program. Besides that library's flags it takes
//   --problem=NAME   only this problem
//   --input=FILE     these files in place of the built-in cases
//   --extra=FILE     these files as well
//   --unchecked      skips the reference, for a gate that has checked the answers once already
// `bench --against` runs older builds of this program, so these flags must keep their meaning.
#include <benchmark/benchmark.h>

#include <cstdio>
#include <map>
#include <memory>

#include "bench/cases.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/system/arguments.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

bool unchecked = false;

void time_solver(benchmark::State& state, const Problem& problem, const AnySolver& solver,
                 BenchCase& one) {
  if (!unchecked) {
    const std::string complaint = one.complaint_about(solver);
    if (!complaint.empty()) {
      state.SkipWithError(complaint.c_str());
      return;
    }
    if (!one.has_answer()) state.SetLabel("unchecked: the reference could not finish");
    if (!problem.work_unit.empty()) state.counters["work"] = static_cast<double>(one.work());
  }
  const AnyInput& input = one.input();
  while (state.KeepRunning()) solver.run(input);
}

void time_reader(benchmark::State& state, const Problem& problem, BenchCase& one) {
  const std::string text = problem.write(one.input());
  if (!problem.same_input(problem.parse(text), one.input())) state.SkipWithError("misread");
  while (state.KeepRunning()) benchmark::DoNotOptimize(problem.parse(text).has_value());
}

// The usual way to read: one conversion for each value, and no checks.
void time_scanf(benchmark::State& state, const Problem& problem, BenchCase& one) {
  std::string text = problem.write(one.input());
  const ParsedInput input = parser_of(problem).parse(text).value();
  while (state.KeepRunning()) {
    std::FILE* file = fmemopen(text.data(), text.size(), "r");
    std::size_t converted = 0;
    for (const Cell& cell : input.cells) {
      long long number = 0;
      char letter = 0;
      // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): that is what is timed.
      converted += !cell.is_letter ? fscanf(file, "%lld", &number) : fscanf(file, " %c", &letter);
    }
    std::fclose(file);
    if (converted != input.cells.size()) state.SkipWithError("misread");
  }
}

template <typename Function>
auto* add(const Problem& problem, const std::string& solver, const std::string& name,
          const Function& function) {
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps it.
  return benchmark::RegisterBenchmark((problem.name + "/" + solver + "/" + name).c_str(), function);
}

void add_case(const Problem& problem, const std::shared_ptr<BenchCase>& one, bool with_reading) {
  for (const AnySolver& solver : problem.solvers) {
    add(problem, solver.name, one->name(),
        [&, one](benchmark::State& state) { time_solver(state, problem, solver, *one); });
  }
  if (!with_reading) return;
  add(problem, "read", one->name(),
      [&, one](benchmark::State& state) { time_reader(state, problem, *one); });
  add(problem, "scanf", one->name(),
      [&, one](benchmark::State& state) { time_scanf(state, problem, *one); });
}

void add_growth(const Problem& problem, const AnyGrowth& growth) {
  const auto cases = std::make_shared<std::map<std::int64_t, BenchCase>>();
  for (const int size : growth.sizes) cases->emplace(size, growth_case(problem, growth, size));
  for (const AnySolver& solver : problem.solvers) {
    if (solver.is_variant()) continue;
    auto* family =
        add(problem, solver.name, growth_prefix + growth.name, [&, cases](benchmark::State& state) {
          time_solver(state, problem, solver, cases->at(state.range(0)));
          state.SetComplexityN(state.range(0));
        });
    for (const int size : growth.sizes) family->Arg(size);
    family->Complexity();
  }
}

void add_problem(const Problem& problem, const Arguments& arguments) {
  const Words inputs = arguments.all("input");
  std::vector<BenchCase> cases =
      inputs.empty() ? built_in_cases(problem) : std::vector<BenchCase>{};
  for (const Path file : inputs.empty() ? arguments.all("extra") : inputs) {
    // An extra file lies in a folder named after its problem.
    if (!inputs.empty() || file.parent_path().filename() == problem.name)
      cases.push_back(file_case(problem, file));
  }
  for (BenchCase& one : cases) {
    const bool with_reading = !inputs.empty() || &one == cases.data();
    add_case(problem, std::make_shared<BenchCase>(std::move(one)), with_reading);
  }
  if (!inputs.empty()) return;
  for (const AnyGrowth& growth : problem.growth) add_growth(problem, growth);
}

}  // namespace
}  // namespace crosscheck

int main(int argc, char** argv) try {
  using namespace crosscheck;
  benchmark::Initialize(&argc, argv);
  const Arguments arguments(argc, argv);
  unchecked = arguments.has("unchecked");
  for (const Problem* problem : problems_named(arguments.last("problem")))
    add_problem(*problem, arguments);
  return benchmark::RunSpecifiedBenchmarks() > 0 ? exit_clean : exit_usage;
} catch (const std::exception& error) {
  crosscheck::remark(error.what());
  return crosscheck::exit_usage;
}
