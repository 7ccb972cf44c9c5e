#include "crosscheck/grammar/narrowing.hpp"

namespace crosscheck::grammar {
namespace {

Real step_at(Real value) {
  return std::isinf(value) ? 0 : std::max(std::abs(value) * 0x1p-62L, 1e-15L);
}

// The values with so many decimals that lie in it.
Interval on_grid(Interval range, int decimals) {
  if (decimals == 0) return {std::ceil(range.low), std::floor(range.high)};
  const Real unit = std::pow(10.0L, decimals);
  const Real low = std::round(range.low * unit);
  const Real high = std::round(range.high * unit);
  return {(low / unit < range.low ? low + 1 : low) / unit,
          (high / unit > range.high ? high - 1 : high) / unit};
}

class Narrower {
 public:
  // With a focus, `ranges` is that one value's. Without, there is one for each variable.
  Narrower(const Values& values, std::vector<Interval>& ranges, std::optional<std::size_t> focus,
           bool shares_sums)
      : values_(values), ranges_(ranges), focus_(focus), shares_sums_(shares_sums) {}

  void require(const Expression& test, const Binding& binding) {
    if (test.op == Op::both) {
      for (const Expression& part : test.parts) require(part, binding);
    }
    if (test.op == Op::either) require_one(test, binding);
    if (test.op == Op::prime) confine(test.parts[0], down_to(2), binding);
    if (test.op < Op::less || test.op > Op::equal) return;
    Interval left = values_.of(test.parts[0], binding);
    Interval right = values_.of(test.parts[1], binding);
    if (test.op != Op::equal) {
      left = down_to(left.low + (test.op == Op::less ? step_at(left.low) : 0));
      right = up_to(right.high - (test.op == Op::less ? step_at(right.high) : 0));
    }
    confine(test.parts[0], right, binding);
    confine(test.parts[1], left, binding);
  }

 private:
  void require_one(const Expression& test, const Binding& binding) {
    const std::vector<Interval> before = ranges_;
    std::vector<Interval> any(before.size(), Interval{1, 0});
    for (const Expression& way : test.parts) {
      if (!values_.may_hold(way, binding)) continue;
      require(way, binding);
      for (std::size_t i = 0; i < any.size(); ++i) any[i] = any[i] | ranges_[i];
      ranges_ = before;
    }
    ranges_ = any;
  }

  void confine_variable(const Expression& reference, Interval target, const Binding& binding) {
    if (focus_ && (reference.id != focus_ ||
                   values_.position_in(reference, binding) != values_.position_of(*focus_)))
      return;
    Interval& range = ranges_[focus_ ? 0 : reference.id];
    range = on_grid(range & target, values_.grammar().variables[reference.id].decimals);
  }

  void confine(const Expression& expression, Interval target, const Binding& binding) {
    const std::vector<Expression>& parts = expression.parts;
    const auto is_word = [&](const Expression& one) {
      return one.op == Op::variable && values_.grammar().variables[one.id].is_word();
    };
    if (expression.op == Op::variable && !is_word(expression))
      return confine_variable(expression, target, binding);
    if (expression.op == Op::magnitude && is_word(parts[0]))
      return confine_variable(parts[0], target, binding);
    if (expression.op == Op::magnitude) return confine_magnitude(parts[0], target, binding);
    if (expression.op == Op::floor)
      return confine(parts[0], {target.low, target.high + 1}, binding);
    if (expression.op == Op::sum || expression.op == Op::total)
      return confine_sum(expression.id, target);
    if (expression.op < Op::add) return;
    if (expression.op == Op::multiply && parts[0] == parts[1])
      return confine({Op::power, {parts[0], constant(2)}}, target, binding);
    const Interval a = values_.of(parts[0], binding);
    const Interval b = values_.of(parts[1], binding);
    if (expression.op == Op::power && b == point(2))
      return confine_magnitude(
          parts[0],
          {std::sqrt(std::max<Real>(target.low, 0)), std::sqrt(std::max<Real>(target.high, 0))},
          binding);
    const auto [first, second] = operands_for(expression.op, target, a, b);
    confine(parts[0], first, binding);
    confine(parts[1], second, binding);
  }

  static std::pair<Interval, Interval> operands_for(Op op, Interval target, Interval a,
                                                    Interval b) {
    // A factor that may be 0 leaves the other free, but never takes its least value away.
    const auto quotient = [&](Interval factor) {
      if (factor.low == 0 && factor.high > 0 && target.low > 0)
        return down_to(target.low / factor.high);
      return target / factor;
    };
    switch (op) {
      case Op::add: return {target - b, target - a};
      case Op::subtract: return {target + b, a - target};
      case Op::multiply: return {quotient(b), quotient(a)};
      case Op::divide: return {target * b, {}};
      case Op::min: return {down_to(target.low), down_to(target.low)};
      case Op::max: return {up_to(target.high), up_to(target.high)};
      case Op::power:
        if (a.low <= 1 || target.high < 1) return {};
        return {{}, up_to(std::log(target.high) / std::log(a.low) + 1e-9L)};
      default: return {};
    }
  }

  void confine_magnitude(const Expression& inside, Interval target, const Binding& binding) {
    const Interval now = values_.of(inside, binding);
    target = target & down_to(0);
    confine(inside, now.low >= 0 ? target : now.high <= 0 ? -target : target | -target, binding);
  }

  void confine_sum(std::size_t id, Interval target) {
    const Sum& sum = values_.grammar().sums[id];
    const Interval left = values_.terms_left(id);
    if (left.high < 1 || (focus_ && focus_ != sum.trigger.id && !sum.trigger.parts.empty())) return;
    const Interval others = ((left - point(1)) & down_to(0)) * values_.any_term(id);
    Interval term = target - point(values_.sum_so_far(id)) - others;
    const Real least = values_.any_term(id).low;
    if (shares_sums_ && left.low > 2 && term.high > least && std::isfinite(least))
      term.high = std::max(term.low, least + std::ceil(2 * (term.high - least) / left.low));
    if (!focus_) return confine(sum.term, term, no_binding);
    const auto binding = values_.binding_at(sum.trigger, values_.position_of(sum.trigger.id));
    if (binding) confine(sum.term, term, *binding);
  }

  const Values& values_;
  std::vector<Interval>& ranges_;
  std::optional<std::size_t> focus_;
  bool shares_sums_;
};

// It says the same of each value of its lists, and so of their ranges.
bool is_uniform(const Condition& condition) {
  bool is_so = true;
  condition.test.visit([&](const Expression& part) {
    if (part.op != Op::variable) return;
    for (std::size_t i = 0; i < part.parts.size(); ++i)
      is_so = is_so && part.parts[i].op == Op::index && (i == 0 || part.parts[1] != part.parts[0]);
  });
  return is_so;
}

Interval subscripts_of(const Expression& list, const Values& values) {
  Interval all{1, 0};
  for (const std::size_t id : values.grammar().variables[list.id].loops) {
    const Loop& loop = values.grammar().loops[id];
    all = all | values.of(loop.first) | values.of(loop.last);
  }
  return all;
}

// How many records a structure needs, and how many it has room for.
Interval records_for(const Structure& structure, const Values& values) {
  using enum Structure::Kind;
  const Interval vertices = values.of(structure.last) - values.of(structure.first) + point(1);
  if (structure.kind == connected) return down_to(vertices.low - 1);
  if (structure.kind == forest) return up_to(std::max<Real>(vertices.high - 1, 0));
  if (!structure.is_distinct())
    return structure.kind == acyclic || structure.is_path() ? Interval{} : down_to(1);
  Real room = 1;
  Interval hull{1, 0};
  for (const std::size_t id : structure.variables) {
    const Variable& variable = values.grammar().variables[id];
    if (variable.is_word() || variable.decimals > 0) return {};
    room *= std::max<Real>(values.ranges[id].high - values.ranges[id].low + 1, 0);
    hull = hull | values.ranges[id];
  }
  const Real width = std::max<Real>(hull.high - hull.low + 1, 0);
  if (structure.kind == distinct) return up_to(width);
  return up_to(structure.kind == distinct_sets && structure.variables.size() == 2
                   ? std::min(room, width * (width + 1) / 2)
                   : room);
}

void narrow_by(const Condition& condition, Values& values) {
  const Grammar& grammar = values.grammar();
  Narrower narrower(values, values.ranges, std::nullopt, false);
  if (!condition.anchor) return narrower.require(condition.test, no_binding);
  const std::vector<Interval> before = values.ranges;
  values.any_index = subscripts_of(*condition.anchor, values);
  narrower.require(condition.test, no_binding);
  values.any_index = down_to(0);
  // A rule on the values of a list that may be empty says nothing of its count.
  if (values.count_of(grammar.variables[condition.anchor->id].loops.front()).low > 0) return;
  for (std::size_t id = 0; id < before.size(); ++id) {
    if (grammar.variables[id].loops.empty()) values.ranges[id] = before[id];
  }
}

void narrow_by(const Structure& structure, const Loop& loop, Values& values) {
  Narrower narrower(values, values.ranges, std::nullopt, false);
  const Interval last = records_for(structure, values) + values.of(loop.first) - point(1);
  narrower.require({Op::at_most, {constant(last.low), loop.last}}, no_binding);
  narrower.require({Op::at_most, {loop.last, constant(last.high)}}, no_binding);
}

}  // namespace

bool narrow_ranges(Values& values, std::size_t scope) {
  const Grammar& grammar = values.grammar();
  constexpr int most_rounds = 4;
  for (int round = 0; round < most_rounds; ++round) {
    const std::vector<Interval> before = values.ranges;
    values.note_ranges(scope);
    for (const Condition& condition : grammar.conditions) {
      if (grammar.is_within(condition.scope, scope) && is_uniform(condition))
        narrow_by(condition, values);
    }
    for (const Structure& structure : grammar.structures) {
      const Variable& first = grammar.variables[structure.variables.front()];
      if (first.loops.size() == 1 && grammar.is_within(first.scope, scope))
        narrow_by(structure, grammar.loops[first.loops.front()], values);
    }
    if (before == values.ranges) break;
  }
  values.note_ranges(scope);
  return std::ranges::none_of(indices_of(grammar.variables), [&](std::size_t id) {
    const Variable& variable = grammar.variables[id];
    return variable.scope == 0 && variable.loops.empty() && values.ranges[id].is_empty();
  });
}

Interval narrowed(const Values& values, std::size_t variable, Interval range,
                  const Expression& test, const Binding& binding, bool shares_sums) {
  // One that names a value which the input lacks is no limit.
  if (values.meets_absent(test, binding)) return range;
  thread_local std::vector<Interval> one;
  one.assign(1, range);
  Narrower(values, one, variable, shares_sums).require(test, binding);
  return one.front();
}

std::vector<Interval> ranges_of(const Grammar& grammar) {
  Values values(grammar);
  narrow_ranges(values, 0);
  return values.ranges;
}

}  // namespace crosscheck::grammar
