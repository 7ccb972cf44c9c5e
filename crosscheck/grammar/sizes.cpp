#include "crosscheck/grammar/sizes.hpp"

#include "crosscheck/grammar/narrowing.hpp"
#include "crosscheck/grammar/sampler.hpp"

namespace crosscheck::grammar {
namespace {

constexpr Real full_budget = 12e6;

std::vector<std::size_t> variables_in(const Expression& expression) {
  std::vector<std::size_t> ids;
  expression.visit([&](const Expression& part) {
    if (part.op == Op::variable) add_once(ids, part.id);
  });
  return ids;
}

void find_blocks(const std::vector<Item>& items, std::vector<const std::vector<Item>*>& by_scope) {
  for (const Item& item : items) {
    if (item.kind == Item::Kind::block) by_scope[item.id] = &item.items;
    find_blocks(item.items, by_scope);
  }
}

// A brute force may be slow on large values too, so most small inputs have small ones.
std::int64_t scale_for(std::int64_t size, Choices& choices) {
  if (size < 0 || choices.one_in(size <= 8 ? 5 : 2)) return 0;
  return choices.one_of<std::int64_t>({2, 3, 5, 10, size + 1, 2 * size + 2, 30, 100, 1000});
}

}  // namespace

Sizes::Sizes(Values& values, std::int64_t size, Choices& choices)
    : grammar_(values.grammar()),
      values_(values),
      size_(size),
      choices_(choices),
      scale_(scale_for(size, choices)),
      budget_(size == full_size
                  ? full_budget
                  : std::min<Real>(1500 + 60.0L * std::max<std::int64_t>(size, 0), full_budget)),
      items_(grammar_.scopes.size(), &grammar_.items),
      budgets_(grammar_.scopes.size(), budget_),
      is_size_(grammar_.variables.size()),
      bounds_others_(is_size_),
      counts_cases_(is_size_),
      modest_(choices.pick(0, 3 * is_size_.size())),
      has_few_cases_(choices.one_in(2)) {
  find_blocks(grammar_.items, items_);
  const auto mark = [](std::vector<bool>& marks, const Expression& expression) {
    for (const std::size_t id : variables_in(expression)) marks[id] = true;
  };
  for (const Loop& loop : grammar_.loops) mark(is_size_, loop.last);
  for (const Structure& structure : grammar_.structures) {
    if (structure.is_graph()) mark(is_size_, structure.last);
  }
  for (const Scope& scope : grammar_.scopes) {
    if (!scope.loop) continue;
    const std::vector<Item>& items = *items_[&scope - grammar_.scopes.data()];
    if (items.front().kind != Item::Kind::one_of)
      mark(counts_cases_, grammar_.loops[*scope.loop].last);
  }
  bounds_others_ = is_size_;
  for (const Condition& condition : grammar_.conditions) {
    const std::vector<std::size_t> ids = variables_in(condition.test);
    if (ids.size() > 1) mark(bounds_others_, condition.test);
    const auto is_word = [&](std::size_t id) { return grammar_.variables[id].is_word(); };
    if (condition.test.op == Op::equal && std::ranges::any_of(ids, is_word))
      mark(is_size_, condition.test);
  }
}

// Each case gets an equal part of what is left.
void Sizes::begin_scope(std::size_t scope, std::size_t bytes_so_far) {
  const std::optional<std::size_t> loop = grammar_.scopes[scope].loop;
  if (!loop) return;
  const Values::Cursor& cursor = values_.cursors[*loop];
  const Real left = budgets_[grammar_.scopes[scope].parent] - bytes_so_far;
  budgets_[scope] = bytes_so_far + left / (cursor.last - cursor.at + 1);
}

Real Sizes::least_bytes(const std::vector<Item>& items) const {
  Real bytes = 0;
  for (const Item& item : items) {
    const Interval range = item.kind == Item::Kind::value ? values_.ranges[item.id] : point(1);
    if (item.kind == Item::Kind::loop) {
      const Real count = values_.count_of(item.id).low;
      bytes += count == 0 ? 0 : count * least_bytes(item.items);
    } else if (item.kind == Item::Kind::value && grammar_.variables[item.id].is_word()) {
      bytes += std::max<Real>(range.low, 1) + (grammar_.variables[item.id].is_glued ? 0 : 1);
    } else if (item.kind == Item::Kind::value) {
      const Real largest =
          scale_ > 0 ? scale_ : std::clamp<Real>(magnitude_of(range).high, 1, 1e100L);
      bytes += 2 + std::floor(std::log10(static_cast<double>(largest))) +
               grammar_.variables[item.id].decimals;
    } else {
      bytes += least_bytes(item.items) / (item.kind == Item::Kind::one_of ? item.items.size() : 1);
    }
  }
  return bytes;
}

Wide Sizes::wanted(std::size_t variable, Range range) {
  if (counts_cases_[variable] && has_few_cases_)
    return range.nearest(choices_.one_of({1, 1, 2, 3}));
  const auto room = static_cast<std::int64_t>(std::min<Wide>(range.count() - 1, most_bytes));
  if (size_ == full_size)
    return range.low + (variable == modest_ ? choices_.skewed(0, room) : room);
  const std::int64_t most = std::min<std::int64_t>(room, size_ == by_chance ? 12 : size_);
  return range.low + choices_.pick(choices_.one_in(2) ? 0 : most / 2, most);
}

Wide Sizes::choose(std::size_t id, Range range, std::size_t bytes_so_far) {
  const Variable& variable = grammar_.variables[id];
  range = range.within(0, range.high);
  Wide high = wanted(id, range);
  if (high <= range.low + 2) return high;
  // A size within a list leaves its share to each record that follows.
  if (!variable.loops.empty()) {
    Real records = 1;
    for (const std::size_t loop : variable.loops)
      records *= values_.cursors[loop].last - values_.cursors[loop].at + 1;
    const Real share =
        (budgets_[variable.scope] - bytes_so_far) / records / (variable.is_word() ? 1 : 8);
    return std::min(high, range.nearest(static_cast<Wide>(std::max<Real>(share, 3))));
  }
  const std::vector<Interval> before = values_.ranges;
  const Real start = variable.scope == 0 ? 0 : bytes_so_far;
  const auto fits = [&](Wide value) {
    values_.ranges = before;
    values_.ranges[id] = point(static_cast<Real>(value));
    narrow_ranges(values_, variable.scope);
    return start + least_bytes(*items_[variable.scope]) <= budgets_[variable.scope];
  };
  while (high > range.low + 2 && !fits(high)) high = range.low + (high - range.low) * 2 / 3;
  values_.ranges = before;
  values_.note_ranges(variable.scope);
  return high;
}

}  // namespace crosscheck::grammar
