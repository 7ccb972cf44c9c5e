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
struct Scene {
  Dice dice{0};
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

class Series {
 public:
  Rule rule;
  // The site that the rule names, once that has been read.
  const Series* other = nullptr;
  bool is_of_letters = false;

  bool has_value() const { return made_ > 0; }
  Wide last() const { return last_; }
  bool is_bound_to_its_list() const {
    return rule.bond >= Bond::distinct && rule.bond <= Bond::counting;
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

  Wide next(Range range, Scene& scene) {
    if (rule.leaves_room) range = range.within(range.low, range.high - 1);
    const Wide value = range.nearest(scene.closing ? *scene.closing : bound(range, scene));
    note(value);
    return value;
  }

 private:
  static constexpr Wide most_shuffled = 10'000'000;

  Wide place() const { return static_cast<Wide>(values_.size()); }
  Wide others(Wide otherwise) const {
    return other != nullptr && other->has_value() ? other->last() : otherwise;
  }
  Wide length(const Scene& scene) const {
    return length_ > 0 ? length_ : std::max<Wide>({scene.size, scene.size_before, 1});
  }
  Wide liked(Range range, Scene& scene) const {
    if (rule.taste == Taste::highest_once && made_ > 0) return range.low;
    return by_taste(rule.taste, rule.cap, range, values_, scene.last_read, scene.dice);
  }

  Wide bound(Range range, Scene& scene) {
    const Wide mark = others(scene.last_read) + rule.amount;
    switch (rule.bond) {
      case Bond::none: return liked(range, scene);
      case Bond::distinct: return distinct(range, scene);
      case Bond::rising: return rising(range, last_, scene);
      case Bond::falling: return -rising({-range.high, -range.low}, -last_, scene);
      case Bond::counting: return range.nearest(rule.amount) + place() % range.count();
      case Bond::at_least: return liked(range.within(mark, range.high), scene);
      case Bond::at_most: return liked(range.within(range.low, mark), scene);
      case Bond::equal: return mark;
      case Bond::unlike: return fitting(range, scene, [&](Wide value) { return value != mark; });
      case Bond::known:
        if (other == nullptr || other->values_.empty()) return liked(range, scene);
        return other->values_[scene.dice.below(other->place())];
      case Bond::between: return liked(range.within(rule.amount, rule.limit), scene);
      case Bond::multiple: return multiple(range, scene);
      case Bond::prime:
        return prime_near(rule.amount > 0 && place() > 0 ? last_ + 1 : liked(range, scene), range);
      case Bond::sum_within:
      case Bond::sum_exactly: return share(range, scene);
      case Bond::new_pair: return new_pair(range, scene);
      case Bond::edge:
        if (!scene.edges) scene.edges.emplace(vertices(range, scene), rule, scene.dice);
        return scene.edges->next_end(scene.dice);
      case Bond::edge_count: return liked(range.within(mark - 1, mark * (mark - 1) / 2), scene);
      case Bond::parent: return parent(range, scene);
      case Bond::mirrored: return mirrored(range, scene);
      case Bond::rare: return rare(range, scene);
      case Bond::balanced: return balanced(range, scene);
      case Bond::literal:
        if (scene.literals.empty()) return liked(range, scene);
        return scene.literals[scene.dice.below(static_cast<Wide>(scene.literals.size()))];
      case Bond::closes: break;
    }
    if (is_of_letters) return liked(range, scene);
    const Wide end = range.nearest(rule.limit);
    if (made_ == 0 || (made_ < rule.amount && !scene.dice.one_in(static_cast<int>(rule.amount))))
      return liked(range.within(end + 1 + rule.salt % 3, range.high), scene);
    return *(scene.closing = end);
  }

  // A validator may give no bounds for a vertex, and check it by hand.
  static Range vertices(Range range, const Scene& scene) {
    return range.low < 0 ? range.within(1, scene.size_before) : range;
  }

  // A taste may allow too few values, so the later tries do without it.
  template <typename Fits>
  Wide fitting(Range range, Scene& scene, const Fits& fits) const {
    Wide value = 0;
    for (int tries = 0; tries < 200; ++tries) {
      const Wide reach = (rule.cap + 2) << std::min(tries, 40);
      value = tries < 3 ? liked(range, scene)
                        : scene.dice.in(range.within(value - reach, value + reach));
      if (fits(value)) break;
    }
    return value;
  }

  Wide distinct(Range range, Scene& scene) {
    if (rule.limit > 0) range = range.within(range.low, range.low + length(scene) - 1);
    if (place() >= range.count()) begin_list(length_);
    if (rule.taste == Taste::in_order) return liked(range, scene);
    if (range.count() > 4 * std::min<Wide>(length(scene), most_shuffled))
      return fitting(range, scene, [&](Wide value) { return taken_.insert(value).second; });
    if (unused_.empty()) {
      unused_.resize(range.count());
      std::iota(unused_.begin(), unused_.end(), 0);
    }
    std::swap(unused_[scene.dice.below(static_cast<Wide>(unused_.size()))], unused_.back());
    const Wide value = range.low + unused_.back();
    unused_.pop_back();
    return value;
  }

  Wide rising(Range range, Wide last, Scene& scene) {
    if (place() > 0 && last + rule.amount > range.high) begin_list(length_);
    const Wide from = place() == 0 ? range.low : std::max(range.low, last + rule.amount);
    const Wide left = std::max<Wide>(length(scene) - place(), 1);
    // Room is kept for the rest of the list.
    const Range open = range.within(from, range.high - (left - 1) * rule.amount);
    if (place() == 0 && rule.taste <= Taste::highest) return liked(open, scene);
    const Wide step = rule.taste <= Taste::highest ? rule.cap : 2 * open.count() / (left + 1);
    return scene.dice.in(open.within(open.low, open.low + step));
  }

  Wide multiple(Range range, Scene& scene) const {
    const Wide step = std::max<Wide>(rule.amount, 1);
    const Wide value = liked(range, scene);
    const Wide below = value - ((value - rule.limit) % step + step) % step;
    return below < range.low ? below + step : below;
  }

  Wide share(Range range, Scene& scene) const {
    const Wide left = std::max<Wide>((length_ > 0 ? length_ : scene.size) - place(), 1);
    const Wide rest = others(rule.limit) - sum_;
    const Wide most = rest - (left - 1) * std::max<Wide>(range.low, 0);
    if (rule.bond == Bond::sum_within) return liked(range.within(range.low, most), scene);
    return liked(range.within(rest - (left - 1) * range.high, most), scene);
  }

  Wide new_pair(Range range, Scene& scene) {
    const std::uint64_t first = scrambled(others(scene.last_read));
    if (rule.amount > 0) range = range.within(others(range.low) + 1, range.high);
    if (rule.taste == Taste::in_order) return range.low + partners_[others(scene.last_read)]++;
    return fitting(range, scene, [&](Wide value) { return taken_.insert(first + value).second; });
  }

  // With `amount`, the list begins with the root, which has the lowest value.
  Wide parent(Range range, Scene& scene) const {
    if (rule.amount > 0 && place() == 0) return range.low;
    const Wide first = range.low + rule.amount;
    return liked(range.within(first, first + place() - rule.amount), scene);
  }

  Wide mirrored(Range range, Scene& scene) const {
    if (other == nullptr) {
      const Wide twin = length(scene) - 1 - place();
      return twin >= 0 && twin < place() ? values_[twin] : liked(range, scene);
    }
    const Wide side = std::max<Wide>(others(1), 1);
    const Wide row = place() / side % side;
    const Wide column = place() % side;
    if (column < row) return values_[place() - (row - column) * (side - 1)];
    if (column == row) return rule.amount == 0 ? range.nearest(0) : range.high;
    return liked(rule.limit > 0 ? range.within(1, range.high) : range, scene);
  }

  // The salt gives each of the first symbols its part. A grid has as many cells as its two sizes
  // give, or is a square.
  Wide rare(Range range, Scene& scene) {
    const Range symbols = range.within(range.low, range.low + 15);
    const auto part_of = [&](Wide symbol) -> std::uint64_t {
      if (rule.limit > 0) return symbol > symbols.high - rule.limit ? 0 : 4;
      return scrambled(rule.salt + symbol) % 5;
    };
    const Wide cells = rule.amount == 0   ? scene.size * scene.size_before
                       : rule.amount == 1 ? scene.size * scene.size
                                          : scene.size;
    Values owed;
    for (Wide symbol = symbols.low; symbol <= symbols.high; ++symbol) {
      if (part_of(symbol) < 2 && taken_.count(symbol) == 0) owed.push_back(symbol);
    }
    const auto count = static_cast<Wide>(owed.size());
    if (count > 0 && scene.dice.below(std::max<Wide>(cells - place(), 1)) < count)
      return *taken_.insert(owed[scene.dice.below(count)]).first;
    return fitting(symbols, scene, [&](Wide symbol) { return part_of(symbol) > 2; });
  }

  Wide balanced(Range range, Scene& scene) const {
    const Wide depth = place() - 2 * (sum_ - place() * range.low);
    const bool opens = depth <= 0 || (depth < length(scene) - place() && scene.dice.one_in(2));
    return range.low + (opens ? 0 : 1);
  }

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
