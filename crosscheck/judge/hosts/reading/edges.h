// The edges of a connected simple graph, one at a time. The first of them form a tree.
#pragma once

#include <numeric>
#include <optional>
#include <unordered_set>
#include <utility>
#include <vector>

#include "dice.h"

namespace crosscheck_reading {

class Edges {
 public:
  // `salt` chooses which end comes first, and whether the vertices are renamed.
  Edges(Range vertices, std::uint64_t salt, Dice& dice)
      : vertices_(vertices), order_(static_cast<Order>(salt % 4)), shape_(dice.below(5)) {
    constexpr Wide most_named = 4'000'000;
    if (salt / 4 % 3 == 0 || vertices.count() > most_named) return;
    names_.resize(vertices.count());
    std::iota(names_.begin(), names_.end(), 0);
    for (std::size_t i = salt / 4 % 3 == 1 ? 1 : 0; i < names_.size(); ++i)
      std::swap(names_[i], names_[i + dice.below(names_.size() - i)]);
  }

  bool is_half_read() const { return second_.has_value(); }

  Wide next_end(Dice& dice) {
    if (second_) return *std::exchange(second_, std::nullopt);
    auto [from, to] = ++made_ < vertices_.count() ? branch(dice) : chord(dice);
    from = name_of(from);
    to = name_of(to);
    const bool turns = order_ == Order::either        ? dice.one_in(2)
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
  Edge branch(Dice& dice) {
    const Wide parent = shape_ == 0   ? made_ - 1
                        : shape_ == 1 ? 0
                        : shape_ == 2 ? (made_ - 1) / 2
                                      : dice.below(made_);
    parents_.push_back(static_cast<std::int64_t>(parent));
    return {parent, made_};
  }

  Edge chord(Dice& dice) {
    const Wide count = vertices_.count();
    Edge edge{0, 0};
    for (int tries = made_ <= count * (count - 1) / 2 ? 5000 : 1; count > 1 && tries > 0; --tries) {
      const Wide to = 1 + dice.below(count - 1);
      edge = {dice.below(to), to};
      if (parents_[to - 1] != edge.first && chords_.insert(to * count + edge.first).second) break;
    }
    return edge;
  }

  Range vertices_;
  Order order_;
  Wide shape_;
  Wide made_ = 0;
  std::optional<Wide> second_;
  std::vector<int> names_;
  std::vector<std::int64_t> parents_;
  std::unordered_set<std::uint64_t> chords_;
};

}  // namespace crosscheck_reading
