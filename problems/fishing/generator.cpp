// Each input draws its own mix of features. Chance alone seldom piles sharks on a cell, or lets the
// one shark with an extreme value change the catch, so both are arranged on purpose.
#include <algorithm>
#include <bitset>

#include "problems/fishing/motion.hpp"
#include "problems/fishing/problem.hpp"

namespace crosscheck::fishing {
namespace {

enum class Speeds : std::uint8_t {
  still,
  slow,
  within_period,
  near_period,
  skewed,
  any,
  extreme,
  same_low_byte
};

class Builder {
 public:
  Builder(Choices& choices, int size) : choices_(choices) {
    input_.rows = side();
    input_.columns = choices_.one_in(4) ? input_.rows : side();
    // Most boards grow to hold the sharks that were asked for, so that large inputs are not rare.
    const bool must_fit = !choices_.one_in(4);
    while (must_fit && cells() < size) {
      int& shorter = input_.rows < input_.columns ? input_.rows : input_.columns;
      ++shorter;
    }
    // A long row and a long column, whose sharks all meet where they cross, and few others.
    is_one_pile_ = size > 16 && choices_.one_in(5);
    while (is_one_pile_ && arms() <= std::min(size, 2 * max_side - 1)) {
      ++(input_.rows < max_side ? input_.rows : input_.columns);
    }
    count_ = std::min(size, is_one_pile_ ? arms() : cells());
    if (choices_.one_in(5)) count_ = choices_.pick(0, count_);
    // Vector loops go wrong on and around multiples of their width.
    if (count_ > 32 && choices_.one_in(5)) count_ = (count_ - 1) / 32 * 32 + choices_.pick(-1, 1);
    speeds_ = any_speeds();
    low_byte_ = choices_.skewed(0, max_speed % 256);
    mixed_speeds_ = choices_.one_in(3);
    if (choices_.one_in(4)) {
      first_direction_ = choices_.pick(1, 4);
      last_direction_ = choices_.pick(first_direction_, 4);
    }
    input_.sharks.reserve(count_);
  }

  Input build() && {
    if (is_one_pile_) {
      ambush(true);
    } else if (choices_.one_in(2)) {
      for (int ambushes = choices_.skewed(1, 12); ambushes > 0; --ambushes)
        ambush(choices_.one_in(4));
    }
    scatter();
    arrange_lines();
    give_sizes();
    if (choices_.one_in(2)) spotlight();
    return std::move(input_);
  }

 private:
  int cells() const { return input_.rows * input_.columns; }
  int arms() const { return input_.rows + input_.columns; }
  bool is_full() const { return std::ssize(input_.sharks) >= count_; }
  Speeds any_speeds() { return static_cast<Speeds>(choices_.pick(0, 7)); }

  int side() {
    if (choices_.one_in(14)) return max_side - choices_.skewed(0, 3);
    return choices_.one_in(14) ? choices_.pick(min_side, max_side) : choices_.skewed(min_side, 16);
  }

  int on_edge_or_within(int length) {
    return choices_.one_in(2) ? choices_.one_of({1, length}) : choices_.pick(1, length);
  }

  int speed(int lap) {
    switch (mixed_speeds_ ? any_speeds() : speeds_) {
      case Speeds::still: return choices_.one_in(8) ? 1 : 0;
      case Speeds::slow: return choices_.pick(0, 3);
      case Speeds::within_period: return choices_.pick(0, lap);
      case Speeds::near_period: {
        const int widths = choices_.skewed(0, 2 * max_speed / lap);
        return std::clamp(widths * lap / 2 + choices_.pick(-1, 1), 0, max_speed);
      }
      case Speeds::skewed: return choices_.skewed(0, max_speed);
      case Speeds::any: return choices_.pick(0, max_speed);
      case Speeds::extreme: return max_speed - choices_.skewed(0, 15);
      case Speeds::same_low_byte: return low_byte_ + 256 * choices_.pick(0, 3);
    }
    return 0;
  }

  // The new shark, or null if the cell is taken.
  Shark* add(int row, int column, int direction) {
    const int cell = (row - 1) * input_.columns + column - 1;
    if (is_full() || taken_[cell]) return nullptr;
    taken_[cell] = true;
    Shark shark{row, column, 0, static_cast<Direction>(direction), 0};
    shark.speed = speed(period(input_, shark));
    return &input_.sharks.emplace_back(shark);
  }

  // Finds the nearest speed that puts the shark on `coordinate` at that time, if one does.
  void aim(Shark& shark, int coordinate, int seconds) const {
    const int lap = period(input_, shark);
    for (int tried = 0; tried < lap; ++tried) {
      if (coordinate_after(input_, shark, seconds) == coordinate) return;
      shark.speed += shark.speed == max_speed ? 1 - lap : 1;
    }
  }

  // Sends sharks from one row and one column to the cell where they cross, most often just as the
  // fisher gets there.
  void ambush(bool from_every_cell) {
    const int seconds = choices_.one_in(2) ? 1 : choices_.skewed(1, input_.columns - 1);
    const int row = on_edge_or_within(input_.rows);
    const int column = choices_.one_in(3) ? on_edge_or_within(input_.columns) : seconds + 1;
    const int wanted = from_every_cell ? arms() : choices_.skewed(1, 4);
    const int first = choices_.pick(0, arms() - 1);
    for (int i = 0; i < wanted; ++i) {
      const int arm = from_every_cell ? (first + i) % arms() : choices_.pick(0, arms() - 1);
      const bool vertical = arm < input_.rows;
      Shark* shark = vertical ? add(arm + 1, column, choices_.pick(1, 2))
                              : add(row, arm - input_.rows + 1, choices_.pick(3, 4));
      if (shark != nullptr) aim(*shark, vertical ? row : column, seconds);
    }
  }

  void scatter() {
    const bool baited = choices_.one_in(3);
    const bool on_edges = choices_.one_in(4);
    while (!is_full()) {
      int cell = choices_.pick(0, cells() - 1);
      if (on_edges) {
        cell = (on_edge_or_within(input_.rows) - 1) * input_.columns;
        cell += on_edge_or_within(input_.columns) - 1;
      }
      // A prime stride reaches every cell.
      while (taken_[cell]) cell = (cell + 7919) % cells();
      Shark& shark = *add(cell / input_.columns + 1, cell % input_.columns + 1,
                          choices_.pick(first_direction_, last_direction_));
      if (baited && !swims_vertically(shark)) {
        const int column = choices_.pick(2, input_.columns);
        aim(shark, column, column - 1);
      }
    }
  }

  void arrange_lines() {
    if (choices_.one_in(4)) return;
    choices_.shuffle(input_.sharks);
    if (!choices_.one_in(4)) return;
    std::ranges::sort(input_.sharks, {},
                      [](const Shark& shark) { return shark.row * max_side + shark.column; });
  }

  // Evenly spaced sizes: close together to defeat rounding, or a power of two apart to defeat
  // narrow integers.
  void give_sizes() {
    if (count_ == 0) return;
    const int widest = largest_size / count_;
    const int gap = std::min(widest, choices_.one_of({1, 1, 128, 256, choices_.pick(1, widest)}));
    const int slack = largest_size - 1 - gap * (count_ - 1);
    const int least = 1 + choices_.one_of({0, slack, choices_.pick(0, slack)});
    std::vector<int> sizes(count_);
    for (int i = 0; i < count_; ++i) sizes[i] = least + gap * i;
    if (choices_.one_in(6)) share_low_bytes(sizes);
    if (choices_.one_in(2)) std::ranges::reverse(sizes);
    if (!choices_.one_in(3)) choices_.shuffle(sizes);
    for (int i = 0; i < count_; ++i) input_.sharks[i].size = sizes[i];
  }

  // As few different low bytes as that many sizes can have.
  void share_low_bytes(std::vector<int>& sizes) {
    int least = choices_.pick(1, 256);
    int size = least;
    for (int& next : sizes) {
      if (size > largest_size) size = least = least % 256 + 1;
      next = size;
      size += 256;
    }
  }

  // Gives a line of note, and an extreme size, to a shark that is all but sure to be caught.
  void spotlight() {
    auto& sharks = input_.sharks;
    if (sharks.empty()) return;
    Shark& star = *std::ranges::min_element(
        sharks, {}, [](const Shark& shark) { return shark.column * max_side + shark.row; });
    const auto [smallest, largest] = std::ranges::minmax_element(sharks, {}, &Shark::size);
    std::swap(star.size, choices_.one_in(2) ? smallest->size : largest->size);
    std::swap(star, sharks[choices_.one_of({0, count_ - 1, count_ - 1, choices_.place_among(count_),
                                            choices_.place_among(count_)})]);
  }

  Choices& choices_;
  Input input_{};
  std::bitset<max_sharks> taken_;
  int count_;
  Speeds speeds_;
  int low_byte_;
  bool mixed_speeds_;
  bool is_one_pile_;
  int first_direction_ = 1;
  int last_direction_ = 4;
};

}  // namespace

Input Fishing::generate(Choices& choices, int size) { return Builder(choices, size).build(); }

}  // namespace crosscheck::fishing
