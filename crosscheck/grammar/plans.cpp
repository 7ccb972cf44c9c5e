#include "crosscheck/grammar/plans.hpp"

#include <numeric>
#include <utility>

#include "crosscheck/runtime/reading/edges.h"

namespace crosscheck::grammar {
namespace {

Expression shifted(Expression reference, int step) {
  Expression& last = reference.parts.back();
  last = {step > 0 ? Op::add : Op::subtract, {last, constant(1)}};
  return reference;
}

// The deck's last card, as one value from each range.
std::vector<Wide> dealt(std::vector<std::uint32_t>& deck, const std::vector<Range>& ranges) {
  Wide card = deck.back();
  deck.pop_back();
  return mapped(ranges, [&](Range range) {
    return range.low + std::exchange(card, card / range.count()) % range.count();
  });
}

}  // namespace

Real unit_of(const Variable& variable) {
  return variable.decimals == 0 ? 1 : std::pow(10.0L, variable.decimals);
}

std::optional<Range> whole_range(const Variable& variable, Interval range) {
  const Real unit = unit_of(variable);
  const Interval whole = Interval{std::round(range.low * unit), std::round(range.high * unit)} &
                         Interval{-0x1p63L, 0x1p64L};
  if (!(whole.low <= whole.high)) return std::nullopt;
  return Range{static_cast<Wide>(whole.low), static_cast<Wide>(whole.high)};
}

Plans::Plans(const Values& values, std::vector<Style>& styles, Choices& choices,
             bool has_plain_trees)
    : grammar_(values.grammar()),
      values_(values),
      styles_(styles),
      choices_(choices),
      has_plain_trees_(has_plain_trees),
      planned_(grammar_.variables.size()),
      used_(grammar_.structures.size()) {}

bool Plans::Used::add(const Record& record) {
  std::uint64_t hash = 0;
  for (const Wide value : record)
    hash = crosscheck_reading::scrambled(hash ^ static_cast<std::uint64_t>(value));
  return hashes.insert(hash).second;
}

void Plans::begin_scope(std::size_t scope) {
  for (std::size_t id = 0; id < used_.size(); ++id) {
    if (grammar_.variables[grammar_.structures[id].variables.front()].scope == scope)
      used_[id] = {};
  }
}

std::optional<Wide> Plans::take(std::size_t variable) {
  if (planned_[variable].empty()) return std::nullopt;
  const Wide next = planned_[variable].front();
  planned_[variable].pop_front();
  return next;
}

bool Plans::admits(std::size_t variable, Real number) {
  const Record record{
      static_cast<Wide>(std::clamp(number * unit_of(grammar_.variables[variable]), -1e37L, 1e37L))};
  for (std::size_t id = 0; id < used_.size(); ++id) {
    const Structure& structure = grammar_.structures[id];
    if (structure.kind == Structure::Kind::distinct && contains(structure.variables, variable) &&
        !used_[id].add(record))
      return false;
  }
  return true;
}

std::optional<bool> Plans::order_of(const Expression& lower, const Expression& higher) const {
  std::optional<bool> is_strict;
  for (const Condition& condition : grammar_.conditions) {
    const Expression& test = condition.test;
    if ((test.op == Op::less || test.op == Op::at_most) && test.parts[0] == lower &&
        test.parts[1] == higher)
      is_strict = is_strict.value_or(false) || test.op == Op::less;
  }
  return is_strict;
}

bool Plans::must_differ(std::size_t a, std::size_t b) const {
  const Expression first = grammar_.reference_to(a);
  const Expression second = grammar_.reference_to(b);
  return order_of(first, second).value_or(false) || order_of(second, first).value_or(false) ||
         contains(grammar_.conditions, Expression{Op::unequal, {first, second}},
                  &Condition::test) ||
         contains(grammar_.conditions, Expression{Op::unequal, {second, first}}, &Condition::test);
}

Range Plans::range_of(std::size_t variable) const {
  return whole_range(grammar_.variables[variable], values_.ranges[variable]).value_or(Range{0, 0});
}

bool Plans::begin_loop(std::size_t loop, const std::function<bool(std::size_t)>& is_given) {
  const std::int64_t count = values_.cursors[loop].last - values_.cursors[loop].first + 1;
  const auto runs_along = [&](std::size_t id) {
    const Variable& variable = grammar_.variables[id];
    return !variable.loops.empty() && variable.loops.back() == loop && !variable.is_word() &&
           variable.choices.empty() && !is_given(id);
  };
  const auto is_open = [&](std::size_t id) { return runs_along(id) && planned_[id].empty(); };
  // A graph's plan keeps its edges distinct, and distinct values make distinct records.
  using enum Structure::Kind;
  for (const Structure::Kind kind :
       {connected, forest, acyclic, leads, joins, distinct, distinct_sets, distinct_tuples}) {
    for (std::size_t id = 0; id < used_.size() && count > 0; ++id) {
      const Structure& structure = grammar_.structures[id];
      if (structure.kind == kind && std::ranges::any_of(structure.variables, is_open) &&
          !plan(id, count, is_open))
        return false;
    }
  }
  for (std::size_t id = 0; id < planned_.size(); ++id) {
    if (runs_along(id) && count > 1) plan_order(id, count);
  }
  return true;
}

bool Plans::plan(std::size_t id, std::int64_t count,
                 const std::function<bool(std::size_t)>& is_open) {
  const Structure& structure = grammar_.structures[id];
  if (structure.is_by_row) used_[id] = {};
  if (structure.is_graph()) return plan_graph(structure, count);
  if (structure.is_path()) {
    plan_path(structure, count);
    return true;
  }
  if (structure.kind != Structure::Kind::distinct)
    return plan_distinct(id, structure.variables, count);
  return std::ranges::all_of(structure.variables, [&](std::size_t one) {
    return !is_open(one) || plan_distinct(id, {one}, count);
  });
}

void Plans::keep(const std::vector<std::size_t>& ids, Record record) {
  for (std::size_t i = 0; i < ids.size(); ++i) planned_[ids[i]].push_back(record[i]);
}

bool Plans::plan_graph(const Structure& graph, std::int64_t count) {
  namespace reading = crosscheck_reading;
  const std::vector<std::size_t>& ends = graph.variables;
  const Interval vertices = values_.of(graph.first) | values_.of(graph.last);
  if (vertices.is_empty() || vertices.high - vertices.low >= 1e7 || std::abs(vertices.low) >= 1e9)
    return false;
  const Expression from = grammar_.reference_to(ends[0]);
  const Expression to = grammar_.reference_to(ends[1]);
  const bool is_directed = std::ranges::any_of(grammar_.structures, [&](const Structure& one) {
    return (one.kind == Structure::Kind::acyclic || one.kind == Structure::Kind::leads) &&
           one.variables == ends;
  });
  const bool rises = order_of(from, to).has_value();
  const bool falls = order_of(to, from).has_value();
  reading::Rule rule{.is_plain = has_plain_trees_,
                     .salt = static_cast<std::uint64_t>(choices_.pick(0, 11))};
  if (is_directed) rule.salt = rule.salt / 4 * 4 + 2;
  reading::Rng rng(choices_.pick(0, INT64_MAX));
  reading::Edges edges({std::llround(vertices.low), std::llround(vertices.high)}, rule, rng);
  std::vector<Record> records;
  while (std::ssize(records) < count) {
    Record& edge = records.emplace_back(Record{edges.next_end(rng), edges.next_end(rng)});
    if (edge[0] > edge[1] ? rises : falls) std::swap(edge[0], edge[1]);
  }
  if (choices_.one_in(2)) choices_.shuffle(records);
  for (const Record& edge : records) keep(ends, edge);
  return true;
}

// Chance seldom gives a path in a large graph, but a connected one has it.
void Plans::plan_path(Structure path, std::int64_t count) {
  const Interval vertices = values_.ranges[path.variables[0]] | values_.ranges[path.variables[1]];
  path.first = constant(vertices.low);
  path.last = constant(vertices.high);
  if (count >= vertices.high - vertices.low && choices_.one_in(2)) plan_graph(path, count);
}

bool Plans::plan_distinct(std::size_t structure, const std::vector<std::size_t>& ids,
                          std::int64_t count) {
  const std::vector<Range> ranges = mapped(ids, [&](std::size_t id) { return range_of(id); });
  const bool is_pair = ids.size() >= 2;
  const bool rises =
      is_pair && order_of(grammar_.reference_to(ids[0]), grammar_.reference_to(ids[1]));
  const bool differs = is_pair && must_differ(ids[0], ids[1]);
  const bool is_set = grammar_.structures[structure].kind == Structure::Kind::distinct_sets;
  Used& used = used_[structure];
  Real room = 1;
  for (const Range& range : ranges) room *= static_cast<Real>(range.count());
  // The styles are used until they run out of new values. Their reach then grows.
  Wide reach = 0;
  for (std::int64_t made = 0, misses = 0; made < count; ++misses) {
    const bool is_stuck = misses > 8 && used.deck.empty();
    if (is_stuck && (reach < 0 || misses > 200)) return false;
    if (is_stuck && room <= 4.0L * (count + std::ssize(used.hashes))) {
      reach = -1;
      used.deck.resize(static_cast<std::size_t>(room));
      std::iota(used.deck.begin(), used.deck.end(), 0);
      choices_.shuffle(used.deck);
    } else if (is_stuck) {
      reach = std::clamp<Wide>(2 * reach, 4, Wide{1} << 65);
    }
    Record record = used.deck.empty() ? drawn(ids, ranges, reach) : dealt(used.deck, ranges);
    if (rises && record[0] > record[1]) std::swap(record[0], record[1]);
    Record key = record;
    if (is_set) std::ranges::sort(key);
    if ((differs && record[0] == record[1]) || !used.add(key)) continue;
    keep(ids, record);
    ++made;
    misses = -1;
  }
  return true;
}

Plans::Record Plans::drawn(const std::vector<std::size_t>& ids, const std::vector<Range>& ranges,
                           Wide reach) {
  return mapped(indices_of(ids), [&](std::size_t i) {
    const Wide styled = styles_[ids[i]].number(ranges[i], 0, choices_);
    return reach <= 0 ? styled
                      : uniform_in(ranges[i].within(styled - reach, styled + reach), choices_);
  });
}

void Plans::plan_order(std::size_t variable, std::int64_t count) {
  const Expression each = grammar_.reference_to(variable);
  const auto order = [&](int step) {
    const std::optional<bool> ahead = order_of(each, shifted(each, step));
    return ahead ? ahead : order_of(shifted(each, -step), each);
  };
  const std::optional<bool> is_strict = order(1) ? order(1) : order(-1);
  std::deque<Wide>& plan = planned_[variable];
  const bool is_alone =
      !plan.empty() && std::ranges::none_of(grammar_.structures, [&](const Structure& one) {
        return one.variables.size() > 1 && contains(one.variables, variable);
      });
  // Sorted values are also a good test where no rule asks for them.
  if (!is_strict && !(is_alone && choices_.one_in(6))) return;
  const bool is_spread = plan.empty() && is_strict.value_or(false);
  Range range = range_of(variable);
  if (is_spread) range.high = std::max(range.low, range.high - count + 1);
  while (std::ssize(plan) < count) plan.push_back(styles_[variable].number(range, 0, choices_));
  std::ranges::sort(plan);
  for (std::int64_t i = 0; is_spread && i < count; ++i) plan[i] += i;
  if (is_strict ? !order(1) : choices_.one_in(2)) std::ranges::reverse(plan);
}

}  // namespace crosscheck::grammar
