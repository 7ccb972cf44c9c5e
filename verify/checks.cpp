#include "verify/checks.hpp"

#include <numeric>

#include "crosscheck/engine/corpus.hpp"
#include "crosscheck/linked/junk.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/text/strings.hpp"
#include "fuzz/properties.hpp"

namespace crosscheck {
namespace {

bool give_with_any_junk(Comparison& comparison, const std::optional<AnyOutcome>& expected,
                        const AnyInput& input) {
  const bool all_give = std::ranges::all_of(junk_bytes, [&](std::uint8_t byte) {
    comparison.use_junk(byte);
    return comparison.all_give(expected, input);
  });
  comparison.use_junk(std::nullopt);
  return all_give;
}

bool replay(Comparison& comparison, const StoredCase& stored) {
  const Problem& problem = comparison.problem();
  const AnyInput input = problem.parse(stored.text);
  comparison.begin(stored.text, 1);
  const std::optional<AnyOutcome> expected = comparison.ask_reference(input);
  const std::string answer = expected ? problem.answer(*expected) : "";
  if (!expected || !stored.answer || !checker_of(problem)(stored.text, *stored.answer, answer))
    return comparison.all_give(expected, input) &&
           (stored.text.size() > 10'000 || give_with_any_junk(comparison, expected, input));
  comparison.blame(Trace::reference, std::string(trimmed(*stored.answer)), answer);
  comparison.trace().detail.set("The expected answer is stored beside " + short_path(stored.file));
  return false;
}

Check replay_check(const Problem& problem, const char* name, std::vector<StoredCase> cases) {
  return {&problem, "corpus", name, [cases = std::move(cases)](Comparison& comparison) {
            for (const StoredCase& stored : cases) {
              if (!replay(comparison, stored)) return;
            }
          }};
}

Check sweep_check(const Problem& problem, const Sweep& sweep, Effort effort) {
  return {&problem, sweep.exhaustive ? "exhaustive" : "property", sweep.name,
          [=](Comparison& comparison) {
            Random choices(effort.seed, sweep.name);
            sweep.run(comparison, choices);
          },
          true};
}

// For a problem that states no scope. It may be too large to finish, and its name promises less.
Check lowest_choices_check(const Problem& problem, Effort effort) {
  return {&problem, "exhaustive", "the generator's lowest choices", [=, &problem](Comparison& c) {
            c.limit_time(effort.seconds_per_check());
            for (int size = 1; size <= std::min(3, problem.max_size); ++size) {
              Enumerator choices(3);
              for (int left = effort.scaled(100'000); left > 0 && !c.out_of_time(); --left) {
                if (!c.check(problem.generate(choices, size))) return;
                if (!choices.advance()) break;
              }
            }
          }};
}

}  // namespace

std::vector<Check> corpus_checks(const Problem& problem, const Path& dir,
                                 std::vector<std::string>& left_out) {
  std::vector<StoredCase> stored = load_cases(parser_of(problem), corpus_folder(problem.name));
  if (stored.empty()) {
    throw HarnessError("no stored case to check in " + corpus_folder(problem.name).string());
  }
  std::vector<Check> checks{replay_check(problem, "stored cases", std::move(stored))};
  if (auto past = load_cases(parser_of(problem), findings_folder(dir, problem.name), &left_out);
      !past.empty()) {
    checks.push_back(replay_check(problem, "past findings", std::move(past)));
  }
  checks.push_back({&problem, "corpus", "worst cases", [&problem](Comparison& comparison) {
                      for (const AnyWorstCase& worst : problem.worst_cases) {
                        if (!comparison.check(problem.make(worst))) return;
                      }
                    }});
  return checks;
}

std::vector<Check> exhaustive_checks(const Problem& problem, Effort effort) {
  std::vector<Check> checks;
  for (const AnyScope& scope : problem.scopes(effort.depth)) {
    checks.push_back({&problem, "exhaustive", scope.name, [scope](Comparison& comparison) {
                        Enumerator choices;
                        while (comparison.check(scope.draw(choices)) && choices.advance()) {
                        }
                      }});
  }
  if (checks.empty()) checks.push_back(lowest_choices_check(problem, effort));
  for (const Sweep& sweep : problem.sweeps(effort.depth)) {
    if (sweep.exhaustive) checks.push_back(sweep_check(problem, sweep, effort));
  }
  return checks;
}

std::vector<Check> tour_checks(const Problem& problem, Effort effort) {
  return mapped(problem.tours, [&](const AnyTour& tour) {
    return Check{&problem, "property", tour.name, [=](Comparison& comparison) {
                   Random choices(effort.seed, tour.name);
                   // A short run makes only some of the stops.
                   std::vector<int> stops(tour.stops);
                   std::iota(stops.begin(), stops.end(), 0);
                   choices.shuffle(stops);
                   for (int i = 0; i < effort.scaled(tour.stops); ++i) {
                     if (!comparison.check(tour.make(choices, stops[i % tour.stops]))) return;
                   }
                 }};
  });
}

std::vector<Check> property_checks(const Problem& problem, Effort effort) {
  std::vector<Check> checks;
  for (const auto properties : {differential_properties, law_properties}) {
    for (const Property& property : properties(problem)) {
      checks.push_back({&problem, "property", property.name, [=](Comparison& comparison) {
                          comparison.limit_time(effort.seconds_per_check());
                          check_properties({property}, comparison, effort.seed,
                                           effort.scaled(property.cases));
                        }});
    }
  }
  for (const Sweep& sweep : problem.sweeps(effort.depth)) {
    if (!sweep.exhaustive) checks.push_back(sweep_check(problem, sweep, effort));
  }
  return checks;
}

std::vector<Check> fuzz_checks(const Problem& problem, Effort effort) {
  using enum Target::Kind;
  std::vector<Check> checks;
  if (!Target{&problem, small}.program()) return checks;
  auto corpus =
      mapped(load_cases(parser_of(problem), corpus_folder(problem.name)), &StoredCase::text);
  const auto add = [&](Target::Kind kind, const char* name, int executions,
                       std::vector<std::string> start) {
    const Target target{&problem, kind};
    checks.push_back({&problem, "fuzz", name,
                      FuzzPlan{target,
                               {},
                               Random(effort.seed, target.name()).next(),
                               static_cast<std::uint64_t>(effort.scaled(executions)),
                               2 * effort.seconds_per_check(),
                               std::move(start)}});
  };
  // One input of full size puts the largest indices under the sanitizers.
  Random random(effort.seed, "full size");
  std::string longest;
  for (int i = 0; i < 8; ++i) {
    const std::string text = problem.write(problem.generate(random, problem.max_size));
    if (std::ranges::count(text, '\n') > std::ranges::count(longest, '\n')) longest = text;
  }

  add(small, "differential, small inputs", 12'000, corpus);
  add(full_size, "differential, full size", std::clamp(100'000 / problem.max_size, 8, 100),
      {longest});
  corpus.resize(std::min<std::size_t>(corpus.size(), 20));
  for (const Path& file : files_in(corpus_folder(problem.name, "regressions"), ".raw")) {
    corpus.push_back(read_file(file));
  }
  add(reader, "reader, raw bytes", 20'000, corpus);
  return checks;
}

}  // namespace crosscheck
