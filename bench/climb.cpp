#include "bench/climb.hpp"

#include "crosscheck/engine/search.hpp"
#include "crosscheck/linked/slow_inputs.hpp"
#include "crosscheck/patterns/search.hpp"
#include "crosscheck/system/signals.hpp"

namespace crosscheck {
namespace {

double seconds_for(const AnySolver& solver, const AnyInput& input) {
  const double before = cpu_seconds();
  solver.run(input);
  return cpu_seconds() - before;
}

// The machine's speed drifts, so the two take turns, and the challenger must win every time.
bool is_slower(const AnySolver& solver, const AnyInput& challenger, const AnyInput& holder) {
  constexpr int rounds = 5;
  for (int round = 0; round < rounds; ++round) {
    if (seconds_for(solver, challenger) < 1.01 * seconds_for(solver, holder)) return false;
  }
  return true;
}

}  // namespace

SlowestInput search_by_edges(const Problem& problem, const CountEdges& count, std::uint64_t seed,
                             double seconds) {
  constexpr int generated_starts = 12;
  patterns::PatternSearch search({.seed = seed,
                                  .limits = {problem.time_limit, problem.memory_limit_mb},
                                  .edit = std::bind_front(intensified, std::cref(problem))});
  // One run serves to climb and to judge. A plain solver may need a second for it.
  std::string last_text;
  std::vector<patterns::EdgeCount> edges;
  const auto cost = [&](const std::string& text) {
    if (std::exchange(last_text, text) != text) edges = count(problem.parse(text));
    return patterns::Cost{
        .seconds = 1e-9 * static_cast<double>(sum_of(edges, &patterns::EdgeCount::count)),
        .edges = edges};
  };
  patterns::Meter meter{cost, cost, [&](const Case& test) { return cost(test.input); }};
  Random random(seed);
  for (int i = 0; i < generated_starts; ++i) search.judge(meter, full_size_case(problem, random));
  for (patterns::InputTemplate& form : templates_of(problem, 1, random))
    search.add_template(std::move(form));
  search.run([&] { return meter; }, 1, seconds);
  const patterns::Judged worst = search.worst().value();
  return {worst.test.input, sum_of(worst.cost.edges, &patterns::EdgeCount::count),
          static_cast<int>(sum_of(search.counts().runs))};
}

SlowestInput climb_by_clock(const Problem& problem, const AnySolver& solver,
                            const std::string& start, Choices& choices, double seconds) {
  SlowestInput slowest;
  const auto score = [&](const Case& test) -> std::optional<Rating> {
    if (slowest.tried++ > 0 &&
        !is_slower(solver, problem.parse(test.input), problem.parse(slowest.text)))
      return std::nullopt;
    slowest.text = test.input;
    return Rating{};
  };
  const auto edit = [&](const Case& test, const std::optional<Hint>&, Choices& own) {
    return intensified(problem, test.input, own);
  };
  Search search(score, edit, 1);
  search.offer({start});
  for (const Stopwatch elapsed; elapsed.seconds() < seconds && stop_signal() == 0;) {
    if (const std::optional<Case> test = search.next(choices)) search.offer(*test);
  }
  return slowest;
}

}  // namespace crosscheck
