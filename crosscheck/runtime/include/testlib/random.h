// `rnd`. In a generator, draws.h comes before this and makes the draws.
#pragma once

#include <cstdint>
#include <map>

#include "pattern.h"

class random_t {
  // As in testlib's overloads, a char gives an int, and any real number a double.
  template <typename Value>
  using Number =
      typename std::enable_if<std::is_arithmetic<Value>::value || std::is_enum<Value>::value,
                              typename std::conditional<std::is_floating_point<Value>::value,
                                                        double, decltype(+Value())>::type>::type;
  template <typename Low, typename High>
  using Common = typename std::common_type<Number<Low>, Number<High>>::type;

 public:
  void setSeed(long long seed) { state_ = seed; }
  void setSeed(int argc, char** argv) {
    state_ = std::hash<std::string>{}(join(argv + 1, argv + argc));
  }

  double next() { return between(0.0, 1.0); }

  // A whole number may be `high`, and a real one may not.
  template <typename Low, typename High>
  Common<Low, High> next(Low low, High high) {
    return between(static_cast<Common<Low, High>>(low), static_cast<Common<Low, High>>(high));
  }

  template <typename Value>
  Number<Value> next(Value count) {
    require(count > 0, "rnd.next needs a positive number");
    return next(Number<Value>(), last_below(count));
  }

  std::string next(const std::string& text) { return pattern(text).next(*this); }

  template <typename... Values>
  std::string next(const char* text, Values... values) {
    return next(format(text, values...));
  }

  // The largest of weight + 1 draws, or for a negative weight, the smallest.
  template <typename Low, typename High>
  Common<Low, High> wnext(Low low, High high, int weight) {
    constexpr int heavy = 25;
    if (std::abs(weight) >= heavy) return in_one_draw<Common<Low, High>>(low, high, weight);
    auto value = next(low, high);
    for (int more = std::abs(weight); more > 0; --more) {
      const auto other = next(low, high);
      value = weight > 0 ? std::max(value, other) : std::min(value, other);
    }
    return value;
  }

  template <typename Value>
  Number<Value> wnext(Value count, int weight) {
    require(count > 0, "rnd.wnext needs a positive number");
    return wnext(Number<Value>(), last_below(count), weight);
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

  template <typename Size, typename Value = Size>
  std::vector<Value> perm(Size size, Value first = 0) {
    require(size >= 0, "rnd.perm needs a size of at least 0");
    std::vector<Value> values(size);
    for (Value& value : values) value = first++;
    mix(values.begin(), values.end());
    return values;
  }

  // It only swaps, so the items may be the rows of an array.
  template <typename Iterator>
  void mix(Iterator first, Iterator last) {
    const auto size = static_cast<int>(last - first);
#ifdef CROSSCHECK_DRAWS_H
    if (crosscheck_is_steered()) {
      // By sorting, so that to drop one draw leaves the other items in their order.
      std::vector<long long> order(size);
      for (int i = 0; i < size; ++i) order[i] = next(0LL, 1LL << 30) << 32 | i;
      std::sort(order.begin(), order.end());
      for (int start = 0; start < size; ++start) {
        for (int at = start, from = 0; (from = static_cast<int>(order[at])) >= 0; at = from) {
          order[at] = -1;
          if (from != start) std::iter_swap(first + at, first + from);
        }
      }
      return;
    }
#endif
    for (int i = 1; i < size; ++i) std::iter_swap(first + i, first + next(i + 1));
  }

  template <typename Value>
  std::vector<Value> distinct(int size, Value low, Value high) {
    if (size == 0) return {};
    const std::uint64_t last = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
    require(size > 0 && low <= high && last >= size - 1ULL, "rnd.distinct needs a larger range");
    // The first steps of a shuffle of the whole range. Beyond the result, few places have changed.
    std::vector<Value> values(last / 8 < static_cast<std::uint64_t>(size) ? last + 1 : size);
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<Value>(low + i);
    std::map<Value, Value> moved;
    for (int i = 0; i < size; ++i) {
      const auto place = static_cast<Value>(next(static_cast<Value>(low + i), high));
      const std::uint64_t index =
          static_cast<std::uint64_t>(place) - static_cast<std::uint64_t>(low);
      const Value own = values[i];
      if (index < values.size()) {
        values[i] = values[index];
        values[index] = own;
      } else {
        Value& other = moved.emplace(place, place).first->second;
        values[i] = other;
        other = own;
      }
    }
    values.resize(size);
    return values;
  }

  template <typename Value>
  std::vector<Value> distinct(int size, Value count) {
    require(size == 0 || count > 0, "rnd.distinct needs a positive bound");
    return distinct(size, Value{}, static_cast<Value>(count - 1));
  }

  template <typename Value>
  std::vector<Value> partition(int size, Value sum, typename std::decay<Value>::type least = 1) {
    require(size >= 0 && sum >= least * size && (size > 0 || sum == 0),
            "rnd.partition cannot make that sum");
    if (size == 0) return {};
    const Value spare = sum - least * size;
    std::vector<Value> parts = distinct(size - 1, static_cast<Value>(spare + size - 1));
    std::sort(parts.begin(), parts.end());
    parts.push_back(spare + size - 1);
    for (int i = size - 1; i >= 0; --i) parts[i] += least - (i > 0 ? parts[i - 1] + 1 : 0);
    return parts;
  }

 private:
  static void require(bool condition, const char* message) {
    crosscheck_testlib::require(condition, message);
  }

  template <typename Value>
  static Number<Value> last_below(Value count) {
    return static_cast<Number<Value>>(std::is_floating_point<Value>::value ? count : count - 1);
  }

  template <typename Value>
  Value in_one_draw(Value low, Value high, int weight) {
    require(low <= high, "rnd.wnext needs low <= high");
    const double height = std::pow(moderate_fraction(), 1 / (std::fabs(weight) + 1));
    const long double span = static_cast<long double>(high) - low;
    const long double offset =
        (span + (std::is_integral<Value>::value ? 1 : 0)) * (weight > 0 ? height : 1 - height);
    return low + static_cast<Value>(std::min(span, offset));
  }

  std::uint64_t bits() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
  }

  template <typename Integer>
  Integer between(Integer low, Integer high) {
    require(low <= high, "rnd.next needs low <= high");
    const std::uint64_t span = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
#ifdef CROSSCHECK_DRAWS_H
    if (crosscheck_is_steered())
      return std::is_signed<Integer>::value
                 ? crosscheck_draw(&state_, sizeof state_, low, high)
                 : crosscheck_draw_unsigned(&state_, sizeof state_, low, high);
#endif
    const auto offset =
        static_cast<std::uint64_t>((static_cast<unsigned __int128>(span) + 1) * bits() >> 64);
    return static_cast<Integer>(static_cast<std::uint64_t>(low) + offset);
  }

  double between(double low, double high) {
    require(low < high, "rnd.next needs low < high");
#ifdef CROSSCHECK_DRAWS_H
    if (crosscheck_is_steered()) return crosscheck_draw_real(&state_, sizeof state_, low, high);
#endif
    return low + (high - low) * std::ldexp(bits() >> 11, -53);
  }

  double moderate_fraction() {
#ifdef CROSSCHECK_DRAWS_H
    if (crosscheck_is_steered()) return crosscheck_draw_fraction(&state_, sizeof state_);
#endif
    return next();
  }

  std::uint64_t state_ = 0;
};

static random_t rnd;

template <typename Iterator>
void shuffle(Iterator first, Iterator last) {
  rnd.mix(first, last);
}
