#include "crosscheck/judge/stages.hpp"

#include <algorithm>
#include <memory>
#include <mutex>

#include "crosscheck/engine/corpus.hpp"

namespace crosscheck {
namespace {

std::vector<Test> stored(const Problem& problem, const char* part, const std::string& kind,
                         bool fresh) {
  std::vector<Test> tests;
  for (const StoredCase& one : load_cases(problem, corpus_folder(problem, part))) {
    tests.push_back({one.text, kind + one.file.stem().string(), fresh});
  }
  return tests;
}

Stage samples(const Problem& problem) {
  std::vector<Test> tests = stored(problem, "samples", "the case ", true);
  for (const Test& test : stored(problem, "regressions", "the case ", false)) tests.push_back(test);
  return {"samples", 0.2, 1, [=](std::size_t index) {
            return index < tests.size() ? std::optional(tests[index]) : std::nullopt;
          }};
}

// There is time to enumerate only the start of a scope, so every other test is drawn from all of
// it.
Stage tiny(const Problem& problem, std::uint64_t seed) {
  std::vector<AnyScope> scopes = problem.scopes(1);
  const bool has_scopes = !scopes.empty();
  if (!has_scopes)
    scopes.push_back(
        {"", [&](Choices& c) { return problem.generate(c, std::min(2, problem.max_size)); }});
  struct Counter {
    std::mutex mutex;
    Enumerator choices{3};
    bool is_done = false;
  };
  const auto counter = std::make_shared<Counter>();
  return {"tiny", 0.15, 0.25, [=, &problem](std::size_t index) {
            const std::scoped_lock lock(counter->mutex);
            if (index % 2 == 1 || counter->is_done) {
              Random random(seed, "tiny", index);
              return Test{problem.write(scopes[random.pick(0, scopes.size() - 1)].draw(random)),
                          "a tiny input"};
            }
            Test test{problem.write(scopes[0].draw(counter->choices)), "a tiny input"};
            counter->is_done = !counter->choices.advance();
            return test;
          }};
}

Stage growing(const Problem& problem, std::uint64_t seed) {
  return {"growing", 0.3, 0.3, [=, &problem](std::size_t index) {
            Random random(seed, "growing", index);
            const auto most = static_cast<int>(std::min<std::size_t>(
                {4 + index / 2, 150, static_cast<std::size_t>(problem.max_size)}));
            return Test{problem.write(problem.generate_up_to(random, most)), "a generated input"};
          }};
}

Stage extremes(const Problem& problem, std::uint64_t seed) {
  return {"extremes", 0.2, 0.6, [=, &problem](std::size_t index) {
            Random random(seed, "extremes", index);
            const int most = problem.max_size;
            const int size = index % 4 == 0 ? most : random.skewed(std::min(most, 200), most);
            return Test{problem.write(problem.generate(random, size)), "a large generated input"};
          }};
}

Stage worst_cases(const Problem& problem) {
  const std::vector<Test> searched = stored(problem, "worst", "the worst case ", true);
  return {"worst cases", 0.15, 0.8,
          [=, &problem](std::size_t index) -> std::optional<Test> {
            if (index < problem.worst_cases.size()) {
              const AnyWorstCase& worst = problem.worst_cases[index];
              return Test{problem.write(problem.make(worst)), "the worst case " + worst.name, true};
            }
            index -= problem.worst_cases.size();
            return index < searched.size() ? std::optional(searched[index]) : std::nullopt;
          },
          true};
}

}  // namespace

std::vector<Stage> stages_for(const Problem& problem, std::uint64_t seed) {
  return {samples(problem), tiny(problem, seed), growing(problem, seed), extremes(problem, seed),
          worst_cases(problem)};
}

}  // namespace crosscheck
