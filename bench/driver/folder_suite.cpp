#include "bench/driver/folder_suite.hpp"

#include <fmt/format.h>

#include <ranges>

#include "crosscheck/engine/trial.hpp"
#include "crosscheck/spec/folder.hpp"
#include "crosscheck/stress/grading.hpp"
#include "crosscheck/stress/slow.hpp"
#include "crosscheck/stress/stress.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t slowest_of_each = 3;
// A process takes up to about this long to start, which varies more than any threshold.
constexpr double start_seconds = 0.005;

// A slash parts a benchmark's name.
std::string as_part(const std::string& name) { return replaced(on_one_line(name), "/", "-"); }

std::regex pattern_of(const std::string& filter) try {
  return std::regex(filter, std::regex::extended);
} catch (const std::regex_error&) {
  throw UsageError("the filter '" + filter + "' is no regular expression");
}

}  // namespace

FolderSuite::FolderSuite(BuiltProblem& problem, const std::vector<Submission>& programs)
    : problem_(problem), task_(problem.task()) {
  const ProblemSpec& spec = problem.spec();
  if (problem.has_open_time_limit()) derive_time_limit(problem, core_count());
  Settings settings = problem.settings();
  settings.is_sanitized = false;
  for (const Submission& submission : programs) {
    std::string name = as_part(name_within(spec, submission.name));
    if (contains(programs_, name, &Timed::name)) name = as_part(submission.name);
    if (contains(programs_, name, &Timed::name))
      throw UsageError(submission.name + " is given twice");
    Timed& timed = programs_.emplace_back(name, submission);
    timed.program = prepare(submission, timed.folder.path(), settings);
    if (const auto& errors = timed.program.compile_error)
      errors_[benchmark_name(timed, "build")] = "it does not compile: " + gist(*errors, 8, 4000);
    else
      timed.subject.emplace(submission.name, timed.program);
  }
  for (const std::string& file : spec.inputs) {
    const auto as_given = [test = given_case(problem, file)] { return std::optional(test); };
    if (!inputs_.emplace(as_part(Path(file).stem()), as_given).second)
      throw UsageError("two inputs are both called " + Path(file).stem().string() +
                       ", so their results would mix");
  }
  if (!spec.inputs.empty()) return;
  for (std::size_t index = 0; index < spec.tests.size(); ++index)
    inputs_[as_part(spec.tests[index].name)] = [&problem, index] {
      return problem.tests().at(index);
    };
  // Elsewhere the tests are what the judge has, and so hold the largest inputs.
  if (spec.generators_are_tests || spec.tests.empty()) add_generated_inputs();
}

// How a generator is steered depends on the speed of the machine, so these are natural.
void FolderSuite::add_generated_inputs() {
  constexpr int seeds = 8;
  for (const auto& generator : problem_.generators()) {
    for (int seed = 1; seed <= seeds; ++seed) {
      const std::string name =
          fmt::format("{}-{}", Path(generator->helper().file()).stem().string(), seed);
      inputs_[as_part(name)] = [this, &generator, seed] {
        Case test = generator->case_of(generator->run({seed}).value());
        return problem_.validators().admit(test) ? std::nullopt : std::optional(test);
      };
    }
  }
}

void FolderSuite::add_find(const Path& file) {
  inputs_[as_part(file.stem())] = [this, file] {
    Case test{read_file(file, SIZE_MAX), "the input " + shown_path(file)};
    test.group = problem_.spec().loosest_group();
    return problem_.validators().admit(test) ? std::nullopt : std::optional(test);
  };
}

void FolderSuite::add_joined_inputs(const Path& dir) {
  for (const Path& file : joined_inputs(as_part(problem_.spec().name), dir)) add_find(file);
}

std::vector<SearchResult> FolderSuite::search(const HuntOptions& options, const Path& dir) {
  HuntOptions each = options;
  each.seconds /= static_cast<double>(programs_.size());
  std::vector<SearchResult> results;
  for (const Timed& timed : programs_) {
    if (!timed.subject) continue;
    SlowProblem slow = slow_problem_of(problem_, timed.submission.name, options.seed);
    // The stored tests are what the finds are weighed against.
    slow.stored.clear();
    const CheckReport report = Slow(slow, timed.submission, dir, {.explains = false}).run(each);
    const Finding& slowest = report.hunt.found ? *report.hunt.found : report.slowest.value();
    if (!slowest.is_validated)
      throw HarnessError(
          "nothing in this folder says which inputs are legal, so give a --statement");
    SearchResult& result =
        results.emplace_back(SearchResult{as_part(problem_.spec().name), timed.name, "slow"});
    result.tried = static_cast<int>(sum_of(report.hunt.sources, &SourceCount::tests));
    save_find(result, slowest.input, dir);
    add_find(result.file);
    finds_.insert(as_part(result.file.stem()));
  }
  return results;
}

std::string FolderSuite::benchmark_name(const Timed& timed, const std::string& input) const {
  return fmt::format("{}/{}/{}", as_part(problem_.spec().name), timed.name, input);
}

double FolderSuite::checked_seconds(Timed& timed, const std::string& input, Case& test) {
  if (!timed.subject) return 0;
  const Trial trial = try_case(task_, *timed.subject, test, {});
  if (!trial.failure) return std::max(trial.run.cpu_seconds, 1e-6);
  const Finding& failure = *trial.failure;
  errors_[benchmark_name(timed, input)] =
      fmt::format("it gets {} on {}", name_of(failure.verdict), failure.origin);
  // A wrong program's speed is of no interest.
  timed.subject.reset();
  return 0;
}

std::set<std::string> FolderSuite::slowest_inputs(const std::regex& pattern, std::size_t most) {
  std::map<const Timed*, std::multimap<double, std::string, std::greater<>>> by_time;
  StatusLine status;
  for (const auto& [input, make] : inputs_) {
    std::optional<Case> test;
    for (Timed& timed : programs_) {
      if (!std::regex_search(benchmark_name(timed, input), pattern)) continue;
      if (!test) test = make();
      if (test) by_time[&timed].emplace(checked_seconds(timed, input, *test), input);
    }
    status.show("running " + input);
  }
  std::set<std::string> chosen = finds_;
  for (const auto& [timed, inputs] : by_time) {
    for (const auto& [seconds, input] : inputs | std::views::take(most)) chosen.insert(input);
  }
  return chosen;
}

Words FolderSuite::survey(const std::string& filter) {
  const std::regex pattern = pattern_of(filter.empty() ? "." : filter);
  const bool takes_all = !filter.empty() || !problem_.spec().inputs.empty();
  Words names;
  for (const std::string& input :
       slowest_inputs(pattern, takes_all ? inputs_.size() : slowest_of_each)) {
    for (const Timed& timed : programs_) {
      if (timed.subject && std::regex_search(benchmark_name(timed, input), pattern))
        names.push_back(benchmark_name(timed, input));
    }
  }
  if (names.empty() && errors_.empty() && !filter.empty())
    throw UsageError("the filter '" + filter + "' matches no benchmark");
  if (names.empty() && errors_.empty())
    throw HarnessError("this folder has no input to time a program on");
  return names;
}

double FolderSuite::least_seconds(const std::string& benchmark, int repetitions) {
  const BenchName name(benchmark);
  Timed& timed = *std::ranges::find(programs_, name.solver, &Timed::name);
  const Case test = inputs_.at(name.name)().value();
  double least = timed.program.limits.cpu_seconds;
  for (int i = 0; i < repetitions; ++i) {
    const Run run = timed.subject.value().run(test, {});
    if (run.ending == Ending::exited) least = std::min(least, std::max(run.cpu_seconds, 1e-6));
  }
  return least;
}

// The reference shows how fast the machine is, for as long as it is the same program.
double FolderSuite::yardstick_seconds(const std::string& input, int repetitions) {
  const Helper& reference = problem_.reference()->helper();
  const Case test = inputs_.at(input)().value();
  double least = reference.most_seconds();
  for (int i = 0; i < repetitions; ++i)
    least = std::min(least, reference.solve(test, {}, reference.most_seconds()).cpu_seconds);
  return least;
}

std::string FolderSuite::yardstick_identity() const {
  return problem_.reference() == nullptr ? "" : problem_.reference()->helper().identity();
}

Timings FolderSuite::time(const Words& names, int repetitions) {
  Json json{{"context",
             {{"crosscheck_format", std::to_string(format_version)},
              {"reference", yardstick_identity()},
              {"reference_seconds", Json::object()}}},
            {"benchmarks", Json::array()}};
  // Interleaved, so that a slow spell of the machine is shared by all.
  for (int repetition = 0; repetition < repetitions; ++repetition) {
    for (std::size_t index = 0; index < names.size(); ++index) {
      const double seconds = least_seconds(names[index], 1);
      json["benchmarks"].push_back({{"name", names[index]},
                                    {"run_name", names[index]},
                                    {"family_index", index},
                                    {"run_type", "iteration"},
                                    {"repetition_index", repetition},
                                    {"iterations", 1},
                                    {"cpu_time", 1e3 * seconds},
                                    {"time_unit", "ms"}});
    }
  }
  for (const std::string& name : yardstick_identity().empty() ? Words{} : names) {
    Json& seconds = json["context"]["reference_seconds"][BenchName(name).name];
    if (seconds.is_null()) seconds = yardstick_seconds(BenchName(name).name, 2);
  }
  for (const auto& [name, message] : errors_)
    json["benchmarks"].push_back(
        {{"name", name}, {"error_occurred", true}, {"error_message", message}});
  return Timings(std::move(json));
}

std::pair<Words, Baseline> FolderSuite::against(const Path& file) {
  const Timings saved = load_timings(file);
  warn_of_other_provenance(saved);
  const auto program_of = [](const std::string& name) { return BenchName(name).solver; };
  // One program may have been renamed.
  const bool is_one_each =
      programs_.size() == 1 && std::ranges::all_of(saved.names, [&](const std::string& name) {
        return program_of(name) == program_of(saved.names.front());
      });
  std::map<std::string, std::string> earlier_names;
  Words names;
  for (const std::string& old : saved.names) {
    const BenchName name(old);
    const auto timed =
        is_one_each ? programs_.begin() : std::ranges::find(programs_, name.solver, &Timed::name);
    if (name.problem != as_part(problem_.spec().name) || timed == programs_.end() ||
        !timed->subject || !inputs_.contains(name.name) || !inputs_.at(name.name)())
      continue;
    earlier_names[names.emplace_back(benchmark_name(*timed, name.name))] = old;
  }
  const Json& context = saved.json.at("context");
  const Json yardsticks = context.value("reference", "") == yardstick_identity()
                              ? context.value("reference_seconds", Json::object())
                              : Json::object();
  const auto sampler = [=, this](const std::string& name) {
    const double before = estimate(saved.seconds.at(earlier_names.at(name))).median + start_seconds;
    const std::string input = BenchName(name).name;
    return [=, this] {
      const double ratio = (least_seconds(name, 2) + start_seconds) / before;
      if (ratio <= 1 || !yardsticks.contains(input)) return ratio;
      const double drift = (yardstick_seconds(input, 1) + start_seconds) /
                           (yardsticks.value(input, 0.0) + start_seconds);
      return ratio / std::max(drift, 1.0);
    };
  };
  return {names, {names, sampler}};
}

}  // namespace crosscheck
