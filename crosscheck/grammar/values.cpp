#include "crosscheck/grammar/values.hpp"

#include <numeric>

#include "crosscheck/runtime/reading/primes.h"

namespace crosscheck::grammar {
namespace {

constexpr Real most_whole = 9e18;

Interval truth(bool may_be_true, bool may_be_false) {
  return {may_be_false ? 0.0L : 1.0L, may_be_true ? 1.0L : 0.0L};
}

bool is_whole(Interval value) { return value.is_point() && std::abs(value.low) < most_whole; }

Interval first_range_of(const Variable& variable) {
  if (variable.is_hidden) return down_to(0);
  if (variable.is_glued) return variable.is_word() ? point(1) : Interval{0, 9};
  if (variable.choices.empty()) return variable.is_word() ? down_to(0) : Interval{};
  Interval range{1, 0};
  for (const std::string& choice : variable.choices)
    range = range | point(variable.measure(choice));
  return range;
}

Interval power_of(Interval base, Interval exponent) {
  const bool is_even = exponent.is_point() && std::fmod(exponent.low, 2) == 0;
  if (is_even) base = magnitude_of(base);
  if (base.low < 0 && (!exponent.is_point() || exponent.low != std::floor(exponent.low))) return {};
  return at_corners(base, exponent, [](Real x, Real y) { return y == 2 ? x * x : std::pow(x, y); });
}

Interval applied(Op op, Interval a, Interval b) {
  switch (op) {
    case Op::add: return a + b;
    case Op::subtract: return a - b;
    case Op::multiply: return a * b;
    case Op::divide: return a / b;
    case Op::power: return power_of(a, b);
    case Op::min: return {std::min(a.low, b.low), std::min(a.high, b.high)};
    case Op::max: return {std::max(a.low, b.low), std::max(a.high, b.high)};
    case Op::modulo:
      return a.is_point() && b.is_point() && b.low != 0
                 ? point(a.low - b.low * std::floor(a.low / b.low))
                 : down_to(0);
    default:
      return is_whole(a) && is_whole(b) ? point(std::gcd(std::llround(a.low), std::llround(b.low)))
                                        : down_to(0);
  }
}

}  // namespace

Values::Values(const Grammar& grammar)
    : ranges(mapped(grammar.variables, first_range_of)),
      cursors(grammar.loops.size()),
      grammar_(grammar),
      columns_(grammar.variables.size()),
      sums_(grammar.sums.size()) {}

void Values::begin_scope(std::size_t scope) {
  for (std::size_t id = 0; id < columns_.size(); ++id) {
    if (!grammar_.is_within(grammar_.variables[id].scope, scope)) continue;
    columns_[id].values.clear();
    columns_[id].runs.clear();
    for (const std::size_t loop : grammar_.variables[id].loops) cursors[loop].is_open = false;
  }
  for (std::size_t id = 0; id < sums_.size(); ++id) {
    if (grammar_.is_within(grammar_.sums[id].scope, scope)) sums_[id] = {};
  }
}

Position Values::position_of(std::size_t variable) const {
  Position position{};
  const std::vector<std::size_t>& loops = grammar_.variables[variable].loops;
  for (std::size_t i = 0; i < loops.size(); ++i) position[i] = cursors[loops[i]].at;
  return position;
}

void Values::push(std::size_t variable, Value value) {
  Column& column = columns_[variable];
  const std::vector<std::size_t>& loops = grammar_.variables[variable].loops;
  const Cursor outer = loops.size() == 2 ? cursors[loops[0]] : Cursor{};
  column.first_run = outer.first;
  column.runs.resize(outer.at - outer.first + 1,
                     {loops.empty() ? 0 : cursors[loops.back()].first, column.values.size()});
  ++column.runs.back().size;
  column.values.push_back(value);
  for (std::size_t id = 0; id < sums_.size(); ++id) {
    const Sum& sum = grammar_.sums[id];
    if (sum.trigger.id != variable) continue;
    const auto binding = binding_at(sum.trigger, position_of(variable));
    const Interval term = binding ? of(sum.term, *binding) : Interval{};
    sums_[id].last_term = term.is_point() ? term.low : 0;
    sums_[id].total += sums_[id].last_term;
    ++sums_[id].terms;
  }
}

void Values::pop(std::size_t variable) {
  columns_[variable].values.pop_back();
  --columns_[variable].runs.back().size;
  for (std::size_t id = 0; id < sums_.size(); ++id) {
    if (grammar_.sums[id].trigger.id != variable) continue;
    sums_[id].total -= sums_[id].last_term;
    --sums_[id].terms;
  }
}

std::optional<Position> Values::position_in(const Expression& reference,
                                            const Binding& binding) const {
  Position position{};
  for (std::size_t i = 0; i < reference.parts.size(); ++i) {
    const Expression& part = reference.parts[i];
    if (part.op == Op::index && binding[part.id] != unbound) {
      position[i] = binding[part.id];
      continue;
    }
    const Interval subscript = of(part, binding);
    if (!is_whole(subscript)) return std::nullopt;
    position[i] = static_cast<std::int64_t>(subscript.low);
  }
  return position;
}

// For a value that has not come: whether it never will.
bool Values::is_absent(const Variable& variable, const Column& column, Position position) const {
  if (variable.loops.empty()) return false;
  const Cursor& outer = cursors[variable.loops.front()];
  if (!outer.is_open) return !column.runs.empty();
  if (position[0] < outer.at || position[0] > outer.last) return true;
  const Cursor& inner = cursors[variable.loops.back()];
  return variable.loops.size() == 2 && position[0] == outer.at && inner.is_open &&
         (position[1] < inner.at || position[1] > inner.last);
}

Interval Values::of_variable(const Expression& reference, const Binding& binding,
                             bool is_length) const {
  const Variable& variable = grammar_.variables[reference.id];
  const Column& column = columns_[reference.id];
  const std::optional<Position> position = position_in(reference, binding);
  if (position) {
    const bool is_table = reference.parts.size() == 2;
    const std::uint64_t run = is_table ? (*position)[0] - column.first_run : 0;
    if (run < column.runs.size()) {
      const auto& [first, offset, size] = column.runs[run];
      const std::uint64_t place = (*position)[is_table ? 1 : 0] - first;
      if (place < size) {
        const Value& value = column.values[offset + place];
        return point(is_length ? static_cast<Real>(value.length) : value.number);
      }
    }
    has_met_absent_ = has_met_absent_ || is_absent(variable, column, *position);
  }
  return variable.is_word() && !is_length ? Interval{} : ranges[reference.id];
}

Interval Values::of(const Expression& expression, const Binding& binding) const {
  const std::vector<Expression>& parts = expression.parts;
  switch (expression.op) {
    case Op::number:
    case Op::word: return point(expression.number);
    case Op::variable: return of_variable(expression, binding, false);
    case Op::index:
      return binding[expression.id] == unbound ? any_index : point(binding[expression.id]);
    case Op::magnitude:
      return parts[0].op == Op::variable && grammar_.variables[parts[0].id].is_word()
                 ? of_variable(parts[0], binding, true)
                 : magnitude_of(of(parts[0], binding));
    case Op::floor: {
      const Interval inside = of(parts[0], binding);
      return {std::floor(inside.low), std::floor(inside.high)};
    }
    case Op::sum:
    case Op::total:
      return point(sum_so_far(expression.id)) + terms_left(expression.id) * any_term(expression.id);
    default:
      return expression.op >= Op::prime
                 ? of_test(expression, binding)
                 : applied(expression.op, of(parts[0], binding), of(parts[1], binding));
  }
}

Interval Values::of_test(const Expression& test, const Binding& binding) const {
  Interval a = of(test.parts[0], binding);
  if (test.op == Op::prime) {
    // Trial division is too slow beyond this.
    if (!a.is_point()) return truth(true, true);
    const bool is_prime =
        std::abs(a.low) <= 1e13 && crosscheck_reading::is_prime(std::llround(a.low));
    return truth(is_prime || a.low > 1e13, !is_prime);
  }
  if (test.op == Op::both || test.op == Op::either) {
    for (std::size_t i = 1; i < test.parts.size(); ++i)
      a = applied(test.op == Op::both ? Op::min : Op::max, a, of(test.parts[i], binding));
    return a;
  }
  const Interval b = of(test.parts[1], binding);
  if (test.op == Op::less) return truth(a.low < b.high, a.high >= b.low);
  if (test.op == Op::at_most) return truth(a.low <= b.high, a.high > b.low);
  const bool may_be_equal = !(a & b).is_empty();
  const bool may_differ = !a.is_point() || a != b;
  return test.op == Op::equal ? truth(may_be_equal, may_differ) : truth(may_differ, may_be_equal);
}

bool Values::may_hold(const Expression& test, const Binding& binding) const {
  has_met_absent_ = false;
  return of(test, binding).high > 0 || has_met_absent_;
}

bool Values::meets_absent(const Expression& test, const Binding& binding) const {
  may_hold(test, binding);
  return has_met_absent_;
}

bool Values::may_hold(const Condition& condition) const {
  if (!condition.anchor) return may_hold(condition.test, no_binding);
  return all_bindings(*condition.anchor,
                      [&](const Binding& binding) { return may_hold(condition.test, binding); });
}

bool Values::all_bindings(const Expression& anchor,
                          const std::function<bool(const Binding&)>& visit) const {
  const Column& column = columns_[anchor.id];
  std::int64_t row = column.first_run;
  for (const Run& run : column.runs) {
    for (std::int64_t at = run.first; at < run.first + static_cast<std::int64_t>(run.size); ++at) {
      const auto binding =
          binding_at(anchor, anchor.parts.size() == 2 ? Position{row, at} : Position{at, 0});
      if (binding && !visit(*binding)) return false;
    }
    ++row;
  }
  return true;
}

std::optional<Binding> Values::binding_at(const Expression& reference, Position position) const {
  Binding binding = no_binding;
  for (std::size_t i = 0; i < reference.parts.size(); ++i) {
    const Expression& part = reference.parts[i];
    const bool is_step = part.is_step();
    const Expression& index = is_step ? part.parts[0] : part;
    if (index.op == Op::index && binding[index.id] == unbound) {
      const auto step = is_step ? std::llround(std::clamp(part.parts[1].number, -1e9L, 1e9L)) : 0;
      binding[index.id] = position[i] + (part.op == Op::add ? -step : step);
    } else if (of(part, binding) != point(position[i])) {
      return std::nullopt;
    }
  }
  return binding;
}

Binding Values::binding_for(const Item& loop) const {
  Binding binding = no_binding;
  const Item& inner = loop.items.front();
  if (inner.kind == Item::Kind::value) binding[0] = position_of(inner.id)[0];
  return binding;
}

Interval Values::count_of(std::size_t loop) const {
  const Cursor& cursor = cursors[loop];
  if (cursor.is_open) return point(cursor.last - cursor.first + 1);
  const Interval count = of(grammar_.loops[loop].last) - of(grammar_.loops[loop].first) + point(1);
  return {std::max<Real>(std::floor(count.low), 0), std::max<Real>(std::floor(count.high), 0)};
}

Interval Values::terms_left(std::size_t id) const {
  const Sum& sum = grammar_.sums[id];
  const Variable& trigger = grammar_.variables[sum.trigger.id];
  std::vector<std::size_t> loops = trigger.loops;
  if (const auto cases = grammar_.scopes[trigger.scope].loop; cases && trigger.scope != sum.scope)
    loops.insert(loops.begin(), *cases);
  if (loops.empty()) return point(1 - sums_[id].terms);
  const Cursor& outer = cursors[loops.front()];
  if (!outer.is_open && sums_[id].terms > 0) return point(0);
  // Each turn of the outer loop may have another count within it.
  if (loops.size() > 1 && (loops.size() > 2 || trigger.scope != sum.scope ||
                           grammar_.loops[loops[1]].last.has(Op::index)))
    return down_to(0);
  Interval all = point(1);
  for (const std::size_t loop : loops) all = all * count_of(loop);
  return (all - point(sums_[id].terms)) & down_to(0);
}

void Values::note_ranges(std::size_t scope) {
  for (std::size_t id = 0; id < sums_.size(); ++id) {
    const Sum& sum = grammar_.sums[id];
    const bool is_total = grammar_.variables[sum.trigger.id].scope != sum.scope;
    if (!is_total || scope <= sum.scope) sums_[id].any_term = of(sum.term);
  }
}

}  // namespace crosscheck::grammar
