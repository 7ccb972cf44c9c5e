// The cases that a compiled problem has for an outside program.
#include <algorithm>
#include <memory>
#include <mutex>

#include "crosscheck/engine/corpus.hpp"
#include "crosscheck/linked/task.hpp"

namespace crosscheck {
namespace {

using enum Source::Kind;

struct Stored {
  std::vector<Case> ordinary;
  std::vector<Case> worst;
};

// The samples come first, and then the cases that broke other programs.
Stored stored_cases(const Problem& problem) {
  const Path corpus = corpus_folder(problem.name);
  const auto part_of = [&](const StoredCase& one) {
    return one.file.lexically_relative(corpus).begin()->string();
  };
  std::vector<StoredCase> cases = load_cases(format_of(problem), corpus);
  if (cases.empty()) throw HarnessError("no stored case to check in " + corpus.string());
  std::ranges::sort(cases, {}, [&](const StoredCase& one) {
    return std::tuple(part_of(one) != "samples", part_of(one) != "regressions", one.text.size(),
                      one.file);
  });
  Stored stored;
  for (const StoredCase& one : cases) {
    const bool is_worst = part_of(one) == "worst";
    Case test{one.text, (is_worst ? "the worst case " : "the case ") + one.file.stem().string()};
    if (one.answer) test.answer = Answer{one.answer, true};
    test.needs_fresh_process = is_worst || part_of(one) == "samples";
    (is_worst ? stored.worst : stored.ordinary).push_back(std::move(test));
  }
  return stored;
}

// There is time to enumerate only the start of a scope, so every other case is drawn from all of
// it.
auto tiny(const Problem& problem, std::uint64_t seed) {
  std::vector<AnyScope> scopes = problem.scopes(1);
  if (scopes.empty()) {
    scopes.push_back(
        {"", [&](Choices& c) { return problem.generate(c, std::min(2, problem.max_size)); }});
  }
  struct Counter {
    std::mutex mutex;
    Enumerator choices{3};
    bool is_done = false;
  };
  const auto counter = std::make_shared<Counter>();
  return [=, &problem](std::size_t index) {
    const std::scoped_lock lock(counter->mutex);
    if (index % 2 == 1 || counter->is_done) {
      Random random(seed, "tiny", index);
      return Case{problem.write(scopes[random.pick(0, scopes.size() - 1)].draw(random)),
                  "a tiny input"};
    }
    Case test{problem.write(scopes[0].draw(counter->choices)), "a tiny input"};
    counter->is_done = !counter->choices.advance();
    return test;
  };
}

Case growing(const Problem& problem, std::uint64_t seed, std::size_t index) {
  Random random(seed, "growing", index);
  const auto most = static_cast<int>(
      std::min<std::size_t>({4 + index, 150, static_cast<std::size_t>(problem.max_size)}));
  return {problem.write(problem.generate_up_to(random, most)), "a generated input"};
}

// The sizes double as it goes, since one case of full size can take a slow program seconds.
Case extreme(const Problem& problem, std::uint64_t seed, std::size_t index) {
  Random random(seed, "extremes", index);
  const int least = std::min(problem.max_size, 200);
  const auto most = static_cast<int>(std::min<std::int64_t>(
      problem.max_size, std::int64_t{least} << std::min<std::size_t>(index / 12, 30)));
  const int size = index % 4 == 0 ? most : random.skewed(least, most);
  return {problem.write(problem.generate(random, size)), "a large generated input"};
}

std::optional<Case> worst(const Problem& problem, const std::vector<Case>& searched,
                          std::size_t index) {
  if (index >= problem.worst_cases.size() + searched.size()) return std::nullopt;
  if (index >= problem.worst_cases.size()) return searched[index - problem.worst_cases.size()];
  const AnyWorstCase& made = problem.worst_cases[index];
  return Case{problem.write(problem.make(made)), "the worst case " + made.name, {}, true};
}

}  // namespace

std::vector<Source> sources_of(const Problem& problem, std::uint64_t seed) {
  const Stored stored = stored_cases(problem);
  const auto it = std::cref(problem);
  return {listed_source("samples", stored.ordinary, 0.3),
          {"tiny", generated, tiny(problem, seed), 0.4, 0.2},
          {"growing", generated, std::bind_front(growing, it, seed), 0.38, 0.25},
          {"extremes", generated, std::bind_front(extreme, it, seed), 0.22, 0.55},
          {"worst cases", listed, std::bind_front(worst, it, stored.worst), 0.3, 0, 0.6}};
}

}  // namespace crosscheck
