// `rnd`. In a generator, draws.h comes before this and makes the draws.
#pragma once

#include <cstdint>
#include <map>

#include "pattern.h"

class random_t {
  template <typename Value>
  using Number = typename std::enable_if<std::is_arithmetic<Value>::value, Value>::type;
  template <typename Low, typename High>
  using Common = Number<typename std::common_type<Low, High>::type>;

 public:
  void setSeed(long long seed) { state_ = seed; }
  void setSeed(int argc, char** argv) {
    state_ = std::hash<std::string>{}(join(argv + 1, argv + argc));
  }

  double next() { return real(0, 1); }

  // A whole number may be `high`, and a real one may not.
  template <typename Low, typename High>
  Common<Low, High> next(Low low, High high) {
    using Value = Common<Low, High>;
    require(static_cast<Value>(low) <= static_cast<Value>(high), "rnd.next needs low <= high");
    if (std::is_floating_point<Value>::value) return static_cast<Value>(real(low, high));
    return static_cast<Value>(whole(static_cast<long long>(low), static_cast<long long>(high)));
  }

  template <typename Value>
  Number<Value> next(Value count) {
    require(count > 0, "rnd.next needs a positive number");
    return next(Value{}, last_below(count));
  }

  std::string next(const std::string& text) { return pattern(text).next(*this); }

  template <typename... Values>
  std::string next(const char* text, Values... values) {
    return next(format(text, values...));
  }

  // The largest of weight + 1 draws, or for a negative weight, the smallest.
  template <typename Low, typename High>
  Common<Low, High> wnext(Low low, High high, int weight) {
    auto value = next(low, high);
    for (int more = std::abs(weight); more > 0; --more) {
      const auto other = next(low, high);
      value = weight > 0 ? std::max(value, other) : std::min(value, other);
    }
    return value;
  }

  template <typename Value>
  Number<Value> wnext(Value count, int weight) {
    return wnext(Value{}, last_below(count), weight);
  }

  double wnext(int weight) { return wnext(1.0, weight); }

  template <typename Iterator>
  typename std::iterator_traits<Iterator>::value_type wany(Iterator first, Iterator last,
                                                           int weight) {
    return *std::next(first, wnext(std::distance(first, last), weight));
  }

  template <typename Container>
  typename Container::value_type wany(const Container& values, int weight) {
    return wany(values.begin(), values.end(), weight);
  }

  template <typename Iterator>
  typename std::iterator_traits<Iterator>::value_type any(Iterator first, Iterator last) {
    return wany(first, last, 0);
  }

  template <typename Container>
  typename Container::value_type any(const Container& values) {
    return wany(values, 0);
  }

  // By sorting, so that to drop one draw leaves the other numbers in their order.
  template <typename Size, typename Value = Size>
  std::vector<Value> perm(Size size, Value first = 0) {
    require(size >= 0, "rnd.perm needs a size of at least 0");
    std::vector<std::pair<int, Value>> keyed;
    for (Size i = 0; i < size; ++i) keyed.emplace_back(next(0, 1 << 30), first + i);
    std::sort(keyed.begin(), keyed.end());
    std::vector<Value> values;
    values.reserve(keyed.size());
    for (const auto& pair : keyed) values.push_back(pair.second);
    return values;
  }

  template <typename Value>
  std::vector<Value> distinct(int size, Value low, Value high) {
    require(size == 0 || (size > 0 && high - low >= static_cast<Value>(size - 1)),
            "rnd.distinct needs a larger range");
    std::map<Value, Value> moved;
    const auto at = [&](Value place) -> Value& {
      return moved.emplace(place, place).first->second;
    };
    std::vector<Value> values;
    for (int i = 0; i < size; ++i) {
      std::swap(at(low + i), at(next(static_cast<Value>(low + i), high)));
      values.push_back(at(low + i));
    }
    return values;
  }

  template <typename Value>
  std::vector<Value> distinct(int size, Value count) {
    return distinct(size, Value{}, static_cast<Value>(count - 1));
  }

  template <typename Value>
  std::vector<Value> partition(int size, Value sum, Number<Value> least = 1) {
    const Value spare = sum - least * size;
    require(size >= 0 && spare >= 0 && (size > 0 || sum == 0),
            "rnd.partition cannot make that sum");
    if (size == 0) return {};
    std::vector<Value> cuts(size, spare);
    for (int i = 1; i < size; ++i) cuts[i] = next(Value{}, spare);
    std::sort(cuts.begin(), cuts.end());
    std::adjacent_difference(cuts.begin(), cuts.end(), cuts.begin());
    for (Value& part : cuts) part += least;
    return cuts;
  }

 private:
  static void require(bool condition, const char* message) {
    if (!condition) crosscheck_testlib::finish(_fail, message);
  }

  template <typename Value>
  static Value last_below(Value count) {
    return std::is_floating_point<Value>::value ? count : static_cast<Value>(count - 1);
  }

  std::uint64_t bits() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
  }
  long long whole(long long low, long long high) {
#ifdef CROSSCHECK_DRAWS_H
    if (crosscheck_is_steered()) return crosscheck_draw(low, high, 1);
#endif
    return static_cast<long long>(low + bits() % (static_cast<__int128>(high) - low + 1));
  }
  double real(double low, double high) {
#ifdef CROSSCHECK_DRAWS_H
    if (crosscheck_is_steered()) return crosscheck_draw_real(low, high);
#endif
    return low + (high - low) * std::ldexp(bits() >> 11, -53);
  }

  std::uint64_t state_ = 0;
};

static random_t rnd;

template <typename Iterator>
void shuffle(Iterator first, Iterator last) {
  const std::vector<typename std::iterator_traits<Iterator>::value_type> items(first, last);
  for (const auto place : rnd.perm(last - first)) *first++ = items[place];
}
