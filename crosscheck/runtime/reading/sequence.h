// The values that one site makes up, bound by its rule.
#pragma once

#include <unordered_map>

#include "distributions.h"
#include "edges.h"
#include "primes.h"

namespace crosscheck_reading {

// clear() keeps the buckets of a long list, and each later list would pay to wipe them.
template <typename Table>
void forget(Table& table) {
  if (!table.empty()) Table().swap(table);
}

// What all sites share.
struct Context {
  Rng rng{0};
  Wide last_read = 0;
  // The last two sizes. A list is likely as long as one of them.
  Wide size = 1;
  Wide size_before = 1;
  // Counts the sizes that were read.
  std::int64_t era = 0;
  std::optional<Edges> edges;
  // After the mark of the end, every value is that mark.
  std::optional<Wide> closing;
  Values literals;
};

class Sequence {
 public:
  Rule rule;
  // The site that the rule names, once that has been read.
  const Sequence* other = nullptr;
  bool is_of_letters = false;
  FillCursor cursor;
  SlotUse use;

  bool has_value() const { return made_ > 0; }
  Wide last() const { return last_; }
  bool is_bound_to_its_list() const {
    return rule.kind >= ConstraintKind::distinct && rule.kind <= ConstraintKind::counting;
  }

  // `length` is 0 if it is not known.
  void begin_list(Wide length) {
    values_.clear();
    forget(taken_);
    forget(partners_);
    unused_.clear();
    length_ = length;
    sum_ = 0;
  }

  void note(Wide value) {
    values_.push_back(static_cast<std::int64_t>(value));
    sum_ += value;
    last_ = value;
    ++made_;
  }

  Wide next(Range range, Context& context) {
    const Range ruled = rule.leaves_room ? range.within(range.low, range.high - 1) : range;
    if (!may_be_kind(range)) range = ruled;
    wanted_ = cursor.take();
    const Wide value = context.closing                  ? ruled.nearest(*context.closing)
                       : wanted_ && is_fill_free(range) ? liked(range, context)
                                                        : ruled.nearest(bound(ruled, context));
    use.note(range, value);
    note(value);
    return value;
  }

  // One of so many keywords.
  Wide option(Wide count, Context& context) {
    const std::optional<FillValue> wanted = count > 1 ? cursor.take() : std::nullopt;
    const Wide index = wanted ? wanted->within({0, count - 1}, 0) : context.rng.below(count);
    if (count > 1) use.note({0, count - 1}, index);
    return index;
  }

 private:
  static constexpr Wide most_shuffled = 10'000'000;

  Wide place() const { return static_cast<Wide>(values_.size()); }
  Wide others(Wide otherwise) const {
    return other != nullptr && other->has_value() ? other->last() : otherwise;
  }
  Wide length(const Context& context) const {
    return length_ > 0 ? length_ : std::max<Wide>({context.size, context.size_before, 1});
  }
  bool may_be_kind(Range range) const {
    return !is_of_letters && range.high <= 6 && rule.kind != ConstraintKind::equal;
  }
  // A fill keeps or breaks a list's rule by itself, and so one that only avoids a kind of query.
  // Any other rule narrows the range for it.
  bool is_fill_free(Range range) const {
    using Rules = ConstraintKind;
    return may_be_kind(range) ||
           (rule.kind <= Rules::symmetric && rule.kind != Rules::points_back) ||
           rule.kind == Rules::nested || rule.kind == Rules::known ||
           rule.kind == Rules::distinct_pairs || rule.kind == Rules::connected;
  }

  Wide liked(Range range, Context& context) const {
    if (wanted_) return wanted_->within(range, is_of_letters ? last_ : context.last_read);
    if (rule.distribution == Distribution::highest_once && made_ > 0) return range.low;
    return by_distribution(rule.distribution, rule.cap, range, values_, context.last_read,
                           context.rng);
  }

  Wide bound(Range range, Context& context) {
    const Wide mark = others(context.last_read) + rule.amount;
    switch (rule.kind) {
      case ConstraintKind::distinct: return distinct(range, context);
      case ConstraintKind::rising: return rising(range, last_, context);
      case ConstraintKind::falling: return -rising({-range.high, -range.low}, -last_, context);
      case ConstraintKind::counting: return range.nearest(rule.amount) + place() % range.count();
      case ConstraintKind::at_least: return liked(range.within(mark, range.high), context);
      case ConstraintKind::at_most: return liked(range.within(range.low, mark), context);
      case ConstraintKind::equal: return mark;
      case ConstraintKind::unequal:
        return fitting(range, context, [&](Wide value) { return value != mark; });
      case ConstraintKind::known:
        if (other == nullptr || other->values_.empty()) return liked(range, context);
        return other->values_[context.rng.below(other->place())];
      case ConstraintKind::between: return liked(range.within(rule.amount, rule.limit), context);
      case ConstraintKind::multiple: return multiple(range, context);
      case ConstraintKind::prime:
        return prime_near(rule.amount > 0 && place() > 0 ? last_ + 1 : liked(range, context),
                          range);
      case ConstraintKind::sum_within:
      case ConstraintKind::sum_exactly: return share(range, context);
      case ConstraintKind::distinct_pairs: return distinct_pairs(range, context);
      case ConstraintKind::connected:
        if (!context.edges) context.edges.emplace(vertices(range, context), rule, context.rng);
        return context.edges->next_end(context.rng);
      case ConstraintKind::edge_count:
        return liked(range.within(mark - 1, mark * (mark - 1) / 2), context);
      case ConstraintKind::points_back: return parent(range, context);
      case ConstraintKind::symmetric: return symmetric(range, context);
      case ConstraintKind::has_one: return has_one(range, context);
      case ConstraintKind::nested: return nested(range, context);
      case ConstraintKind::literal:
        if (context.literals.empty()) return liked(range, context);
        return context.literals[context.rng.below(static_cast<Wide>(context.literals.size()))];
      case ConstraintKind::closes: break;
      default: return liked(range, context);
    }
    if (is_of_letters) return liked(range, context);
    const Wide end = range.nearest(rule.limit);
    if (made_ == 0 || (made_ < rule.amount && !context.rng.one_in(static_cast<int>(rule.amount))))
      return liked(range.within(end + 1 + rule.salt % 3, range.high), context);
    return *(context.closing = end);
  }

  // A validator may give no bounds for a vertex, and check it by hand.
  static Range vertices(Range range, const Context& context) {
    return range.low < 0 ? range.within(1, context.size_before) : range;
  }

  // A distribution may allow too few values, so the later tries do without it.
  template <typename Fits>
  Wide fitting(Range range, Context& context, const Fits& fits) const {
    Wide value = 0;
    for (int tries = 0; tries < 200; ++tries) {
      const Wide reach = (rule.cap + 2) << std::min(tries, 40);
      value = tries < 3 ? liked(range, context)
                        : context.rng.in(range.within(value - reach, value + reach));
      if (fits(value)) break;
    }
    return value;
  }

  Wide distinct(Range range, Context& context) {
    if (rule.limit > 0) range = range.within(range.low, range.low + length(context) - 1);
    if (place() >= range.count()) begin_list(length_);
    if (rule.distribution == Distribution::in_order) return liked(range, context);
    if (range.count() > 4 * std::min<Wide>(length(context), most_shuffled))
      return fitting(range, context, [&](Wide value) { return taken_.insert(value).second; });
    if (unused_.empty()) {
      unused_.resize(range.count());
      std::iota(unused_.begin(), unused_.end(), 0);
    }
    std::swap(unused_[context.rng.below(static_cast<Wide>(unused_.size()))], unused_.back());
    const Wide value = range.low + unused_.back();
    unused_.pop_back();
    return value;
  }

  Wide rising(Range range, Wide last, Context& context) {
    if (place() > 0 && last + rule.amount > range.high) begin_list(length_);
    const Wide from = place() == 0 ? range.low : std::max(range.low, last + rule.amount);
    const Wide left = std::max<Wide>(length(context) - place(), 1);
    // Room is kept for the rest of the list.
    const Range open = range.within(from, range.high - (left - 1) * rule.amount);
    if (place() == 0 && rule.distribution <= Distribution::highest) return liked(open, context);
    const Wide step =
        rule.distribution <= Distribution::highest ? rule.cap : 2 * open.count() / (left + 1);
    return context.rng.in(open.within(open.low, open.low + step));
  }

  Wide multiple(Range range, Context& context) const {
    const Wide step = std::max<Wide>(rule.amount, 1);
    const Wide value = liked(range, context);
    const Wide below = value - ((value - rule.limit) % step + step) % step;
    return below < range.low ? below + step : below;
  }

  Wide share(Range range, Context& context) const {
    const Wide left = std::max<Wide>((length_ > 0 ? length_ : context.size) - place(), 1);
    const Wide rest = others(rule.limit) - sum_;
    const Wide most = rest - (left - 1) * std::max<Wide>(range.low, 0);
    if (rule.kind == ConstraintKind::sum_within)
      return liked(range.within(range.low, most), context);
    return liked(range.within(rest - (left - 1) * range.high, most), context);
  }

  Wide distinct_pairs(Range range, Context& context) {
    const std::uint64_t first = scrambled(others(context.last_read));
    if (rule.amount > 0) range = range.within(others(range.low) + 1, range.high);
    if (rule.distribution == Distribution::in_order)
      return range.low + partners_[others(context.last_read)]++;
    return fitting(range, context, [&](Wide value) { return taken_.insert(first + value).second; });
  }

  // With `amount`, the list begins with the root, which has the lowest value.
  Wide parent(Range range, Context& context) const {
    if (rule.amount > 0 && place() == 0) return range.low;
    const Wide first = range.low + rule.amount;
    return liked(range.within(first, first + place() - rule.amount), context);
  }

  Wide symmetric(Range range, Context& context) const {
    if (other == nullptr) {
      const Wide twin = length(context) - 1 - place();
      return twin >= 0 && twin < place() ? values_[twin] : liked(range, context);
    }
    const Wide side = std::max<Wide>(others(1), 1);
    const Wide row = place() / side % side;
    const Wide column = place() % side;
    if (column < row) return values_[place() - (row - column) * (side - 1)];
    if (column == row) return rule.amount == 0 ? range.nearest(0) : range.high;
    return liked(rule.limit > 0 ? range.within(1, range.high) : range, context);
  }

  // The salt gives each of the first symbols its part. A grid has as many cells as its two sizes
  // give, or is a square.
  Wide has_one(Range range, Context& context) {
    const Range symbols = range.within(range.low, range.low + 15);
    const auto part_of = [&](Wide symbol) -> std::uint64_t {
      if (rule.limit > 0) return symbol > symbols.high - rule.limit ? 0 : 4;
      return scrambled(rule.salt + symbol) % 5;
    };
    const Wide cells = rule.amount == 0   ? context.size * context.size_before
                       : rule.amount == 1 ? context.size * context.size
                                          : context.size;
    Values owed;
    for (Wide symbol = symbols.low; symbol <= symbols.high; ++symbol) {
      if (part_of(symbol) < 2 && taken_.count(symbol) == 0) owed.push_back(symbol);
    }
    const auto count = static_cast<Wide>(owed.size());
    if (count > 0 && context.rng.below(std::max<Wide>(cells - place(), 1)) < count)
      return *taken_.insert(owed[context.rng.below(count)]).first;
    return fitting(symbols, context, [&](Wide symbol) { return part_of(symbol) > 2; });
  }

  Wide nested(Range range, Context& context) const {
    const Wide depth = place() - 2 * (sum_ - place() * range.low);
    const bool opens = depth <= 0 || (depth < length(context) - place() && context.rng.one_in(2));
    return range.low + (opens ? 0 : 1);
  }

  std::optional<FillValue> wanted_;
  Values values_;
  std::unordered_set<std::uint64_t> taken_;
  std::vector<int> unused_;
  // How many pairs begin with each value.
  std::unordered_map<std::int64_t, std::int64_t> partners_;
  Wide length_ = 0;
  Wide sum_ = 0;
  Wide last_ = 0;
  Wide made_ = 0;
};

}  // namespace crosscheck_reading
