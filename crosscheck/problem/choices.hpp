// A generator is written against one primitive: pick a number from low to high. A PRNG behind it
// gives random inputs, and a counter gives every input in turn.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace crosscheck {

class Choices {
 public:
  virtual ~Choices() = default;

  // Both ends are included.
  template <typename Integer>
  Integer pick(std::type_identity_t<Integer> low, Integer high) {
    return static_cast<Integer>(choose(low, high));
  }

  // Each order of magnitude above `low` is as likely as the next, and `high` comes up often.
  template <typename Integer>
  Integer skewed(std::type_identity_t<Integer> low, Integer high) {
    return static_cast<Integer>(choose_skewed(low, high));
  }

  // A place among `count` records, from 0. Half are on or beside a multiple of a power of two,
  // where vector loops and narrow indices go wrong.
  int place_among(int count);

  bool one_in(int n) { return pick(1, n) == n; }

  template <typename Value>
  Value one_of(std::initializer_list<Value> values) {
    return values.begin()[pick(0, values.size() - 1)];
  }

  template <typename Value>
  void shuffle(std::vector<Value>& values) {
    for (std::size_t i = 0; i + 1 < values.size(); ++i) {
      std::swap(values[i], values[pick(i, values.size() - 1)]);
    }
  }

 private:
  virtual std::int64_t choose(std::int64_t low, std::int64_t high) = 0;
  std::int64_t choose_skewed(std::int64_t low, std::int64_t high);
};

// SplitMix64. The standard distributions differ between libraries, so a seed would not travel.
class Random final : public Choices {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}
  // One of many unrelated streams that a seed gives.
  Random(std::uint64_t seed, std::string_view stream, std::uint64_t index = 0);

  std::uint64_t next();

 private:
  std::int64_t choose(std::int64_t low, std::int64_t high) override;

  std::uint64_t state_;
};

// Steps through every sequence of choices that a generator can make, last choice fastest.
class Enumerator final : public Choices {
 public:
  // Each choice is held to its `breadth` lowest values.
  explicit Enumerator(std::uint64_t breadth = UINT64_MAX) : breadth_(breadth) {}

  // Call it after each input. False when all have been made.
  bool advance();

 private:
  struct Digit {
    std::uint64_t value;
    std::uint64_t last;
  };

  std::int64_t choose(std::int64_t low, std::int64_t high) override;

  std::uint64_t breadth_;
  std::vector<Digit> digits_;
  std::size_t used_ = 0;
};

}  // namespace crosscheck
