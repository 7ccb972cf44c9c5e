#include "bench/climb.hpp"

#include "crosscheck/engine/search.hpp"
#include "crosscheck/format/edits.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/system/signals.hpp"

namespace crosscheck {
namespace {

// Gives one field a new value in a stretch of the records. One number alone seldom shows in the
// cost.
Cells edited_in_bulk(const ParsedInput& input, Choices& choices) {
  Cells cells = input.cells;
  const std::size_t first = choices.pick(0, cells.size() - 1);
  const Cell model = cells[first];
  const Field& field = input.format->fields[model.field];
  const std::int64_t value =
      model.is_letter ? field.symbols[choices.pick(0, field.symbols.size() - 1)]
                      : choices.one_of({model.value, choices.skewed(field.low, field.high),
                                        choices.pick(field.low, field.high)});
  for (std::size_t left = choices.skewed(1, cells.size()); left-- > 0;) {
    Cell& cell = cells[(first + left) % cells.size()];
    if (cell.field == model.field && !cell.is_count) cell.value = value;
  }
  return cells;
}

std::string full_size_input(const Problem& problem, Choices& choices) {
  return problem.write(problem.generate(choices, problem.max_size));
}

std::optional<std::string> next_try(const Problem& problem, const std::string& best,
                                    Choices& choices) {
  const CompiledParser parser = parser_of(problem);
  const int way = choices.pick(0, 5);
  if (way == 0) return full_size_input(problem, choices);
  if (way > 2) return parser.repair(problem.write(problem.intensify(problem.parse(best), choices)));
  const ParsedInput input = parser.parse(best).value();
  return parser.repair(
      text_of(way == 1 ? edited(input, Reach::within, choices) : edited_in_bulk(input, choices)));
}

// `beats` says whether an input is to take the place of the slowest so far.
SlowestInput climb_from(const Problem& problem, const Words& starts,
                        const std::function<bool(const std::string&, SlowestInput&)>& beats,
                        Choices& choices, double seconds) {
  SlowestInput slowest;
  const auto score = [&](const Case& test) -> std::optional<Rating> {
    ++slowest.tried;
    if (!beats(test.input, slowest)) return std::nullopt;
    slowest.text = test.input;
    return Rating{};
  };
  const auto edit = [&](const Case& test, const std::optional<Hint>&, Choices& own) {
    const std::optional<std::string> text = next_try(problem, test.input, own);
    return text ? std::optional(Case{*text}) : std::nullopt;
  };
  Search search(score, edit, 1);
  const Stopwatch elapsed;
  for (std::size_t i = 0; i == 0 || (elapsed.seconds() < seconds && stop_signal() == 0); ++i) {
    if (const std::optional<Case> test = i < starts.size() ? Case{starts[i]} : search.next(choices))
      search.offer(*test);
  }
  return slowest;
}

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

SlowestInput climb(const Problem& problem,
                   const std::function<std::uint64_t(const AnyInput&)>& cost, Choices& choices,
                   double seconds) {
  Words starts(12);
  for (std::string& start : starts) start = full_size_input(problem, choices);
  const auto costs_most = [&](const std::string& text, SlowestInput& slowest) {
    const std::uint64_t spent = cost(problem.parse(text));
    slowest.cost = std::max(slowest.cost, spent);
    // Equal costs are accepted too, to drift across level ground.
    return spent == slowest.cost;
  };
  return climb_from(problem, starts, costs_most, choices, seconds);
}

SlowestInput climb_by_clock(const Problem& problem, const AnySolver& solver,
                            const std::string& start, Choices& choices, double seconds) {
  const auto is_slowest = [&](const std::string& text, const SlowestInput& slowest) {
    return slowest.text.empty() ||
           is_slower(solver, problem.parse(text), problem.parse(slowest.text));
  };
  return climb_from(problem, {start}, is_slowest, choices, seconds);
}

}  // namespace crosscheck
