// The edges of a connected simple graph, one at a time. The first of them form a tree.
#pragma once

#include <numeric>
#include <optional>
#include <unordered_set>
#include <utility>
#include <vector>

#include "protocol.h"
#include "rng.h"

namespace crosscheck_reading {

class Edges {
 public:
  // The salt chooses which end comes first, and whether the vertices are renamed.
  Edges(Range vertices, const Rule& rule, Rng& rng)
      : vertices_(vertices),
        order_(static_cast<Order>(rule.salt % 4)),
        is_in_order_(rule.distribution == Distribution::in_order),
        shape_(is_in_order_    ? 0
               : rule.is_plain ? 4
                               : rng.below(5)) {
    constexpr Wide most_named = 4'000'000;
    const std::uint64_t naming = rule.salt / 4 % 3;
    if (naming == 0 || is_in_order_ || vertices.count() > most_named) return;
    names_.resize(vertices.count());
    std::iota(names_.begin(), names_.end(), 0);
    for (std::size_t i = naming == 1 ? 1 : 0; i < names_.size(); ++i)
      std::swap(names_[i], names_[i + rng.below(names_.size() - i)]);
  }

  bool is_half_read() const { return second_.has_value(); }

  Wide next_end(Rng& rng) {
    if (second_) return *std::exchange(second_, std::nullopt);
    auto [from, to] = ++made_ < vertices_.count() ? branch(rng)
                      : is_in_order_              ? next_chord()
                                                  : chord(rng);
    from = name_of(from);
    to = name_of(to);
    const bool turns = order_ == Order::either        ? rng.one_in(2)
                       : order_ == Order::lower_first ? from > to
                                                      : order_ == Order::child_first;
    second_ = turns ? from : to;
    return turns ? to : from;
  }

 private:
  enum class Order : std::uint8_t { either, lower_first, parent_first, child_first };
  using Edge = std::pair<Wide, Wide>;

  Wide name_of(Wide vertex) const {
    return vertices_.low + (names_.empty() ? vertex : names_[vertex]);
  }

  // A path, a star, a heap, or a random tree.
  Edge branch(Rng& rng) {
    const Wide parent = shape_ == 0   ? made_ - 1
                        : shape_ == 1 ? 0
                        : shape_ == 2 ? (made_ - 1) / 2
                                      : rng.below(made_);
    parents_.push_back(static_cast<std::int64_t>(parent));
    return {parent, made_};
  }

  // After a path: all that skip one vertex, then all that skip two.
  Edge next_chord() {
    if (++start_ + span_ >= vertices_.count()) {
      start_ = 0;
      ++span_;
    }
    return {start_, std::min(start_ + span_, vertices_.count() - 1)};
  }

  Edge chord(Rng& rng) {
    const Wide count = vertices_.count();
    Edge edge{0, 0};
    for (int tries = made_ <= count * (count - 1) / 2 ? 5000 : 1; count > 1 && tries > 0; --tries) {
      const Wide to = 1 + rng.below(count - 1);
      edge = {rng.below(to), to};
      if (parents_[to - 1] != edge.first && chords_.insert(to * count + edge.first).second) break;
    }
    return edge;
  }

  Range vertices_;
  Order order_;
  bool is_in_order_;
  Wide shape_;
  Wide start_ = -1;
  Wide span_ = 2;
  Wide made_ = 0;
  std::optional<Wide> second_;
  std::vector<int> names_;
  std::vector<std::int64_t> parents_;
  std::unordered_set<std::uint64_t> chords_;
};

}  // namespace crosscheck_reading
