// Put before a C++ generator, to take over the standard engines, distributions and shuffles. These
// are specializations and overloads, so no name of the generator's own is touched.
#pragma once

#include <algorithm>
#include <random>
#include <vector>

#include "draws.h"

namespace crosscheck_engines {

template <typename Engine>
void* state_of(Engine& engine) {
  return &engine;
}

inline void* state_of(std::random_device& /*device*/) { return nullptr; }

template <typename Engine, typename Integer>
Integer draw(Engine& engine, Integer low, Integer high) {
  // The library gives some number for an empty range, and the generator may never use it.
  if (low > high) return low;
  return static_cast<Integer>(
      std::is_signed<Integer>::value
          ? crosscheck_draw(state_of(engine), sizeof engine, +low, +high)
          : crosscheck_draw_unsigned(state_of(engine), sizeof engine, +low, +high));
}

// A float may be rounded to an end.
template <typename Engine, typename Real>
Real draw_real(Engine& engine, Real low, Real high) {
  const auto value =
      static_cast<Real>(crosscheck_draw_real(state_of(engine), sizeof engine, low, high));
  return value == low    ? std::nextafter(low, high)
         : value == high ? std::nextafter(high, low)
                         : value;
}

// Some engines never give 0. A number with many small factors has the same remainders.
template <typename Engine>
typename Engine::result_type draw_bare(Engine& engine) {
  const auto value = draw<Engine, typename Engine::result_type>(engine, 0, Engine::max());
  return value < Engine::min() ? 1801800000 : value;
}

// By sorting, so that to drop one draw leaves the other items in their order.
template <typename Iterator, typename Engine>
void shuffle(Iterator first, Iterator last, Engine& engine) {
  std::vector<std::pair<int, std::ptrdiff_t>> order;
  for (Iterator item = first; item != last; ++item)
    order.emplace_back(draw(engine, 0, 1 << 30), item - first);
  std::sort(order.begin(), order.end());
  // It only swaps, so the items may be the rows of an array.
  for (std::ptrdiff_t start = 0; start < last - first; ++start) {
    for (std::ptrdiff_t at = start, from = 0; (from = order[at].second) >= 0; at = from) {
      order[at].second = -1;
      if (from != start) std::iter_swap(first + at, first + from);
    }
  }
}

}  // namespace crosscheck_engines

// NOLINTBEGIN(bugprone-macro-parentheses, bugprone-std-namespace-modification): the
// arguments are types, and to add to std is the purpose.
#define CROSSCHECK_DISTRIBUTION(Distribution, Engine, value)                           \
  template <>                                                                          \
  template <>                                                                          \
  inline Distribution::result_type Distribution::operator()(Engine& engine,            \
                                                            const param_type& range) { \
    return value;                                                                      \
  }

#define CROSSCHECK_INTEGERS(Integer, Engine)                         \
  CROSSCHECK_DISTRIBUTION(uniform_int_distribution<Integer>, Engine, \
                          crosscheck_engines::draw(engine, range.a(), range.b()))

// All other distributions are made of canonical numbers.
#define CROSSCHECK_REALS(Real, Engine)                                                          \
  CROSSCHECK_DISTRIBUTION(uniform_real_distribution<Real>, Engine,                              \
                          crosscheck_engines::draw_real(engine, range.a(), range.b()))          \
  template <>                                                                                   \
  inline Real generate_canonical<Real, numeric_limits<Real>::digits, Engine>(Engine & engine) { \
    return crosscheck_draw_fraction(crosscheck_engines::state_of(engine), sizeof engine);       \
  }

#define CROSSCHECK_USES_OF(Engine)                                                         \
  CROSSCHECK_INTEGERS(char, Engine)                                                        \
  CROSSCHECK_INTEGERS(short, Engine)                                                       \
  CROSSCHECK_INTEGERS(int, Engine)                                                         \
  CROSSCHECK_INTEGERS(long, Engine)                                                        \
  CROSSCHECK_INTEGERS(long long, Engine)                                                   \
  CROSSCHECK_INTEGERS(unsigned, Engine)                                                    \
  CROSSCHECK_INTEGERS(unsigned long, Engine)                                               \
  CROSSCHECK_INTEGERS(unsigned long long, Engine)                                          \
  CROSSCHECK_REALS(float, Engine)                                                          \
  CROSSCHECK_REALS(double, Engine)                                                         \
  CROSSCHECK_REALS(long double, Engine)                                                    \
  template <>                                                                              \
  inline bool bernoulli_distribution::operator()(Engine& engine, const param_type& odds) { \
    return crosscheck_engines::draw_real(engine, 0.0, 1.0) < odds.p();                     \
  }                                                                                        \
  template <typename Iterator>                                                             \
  void shuffle(Iterator first, Iterator last, Engine& engine) {                            \
    crosscheck_engines::shuffle(first, last, engine);                                      \
  }                                                                                        \
  template <typename Iterator>                                                             \
  void shuffle(Iterator first, Iterator last, Engine&& engine) {                           \
    crosscheck_engines::shuffle(first, last, engine);                                      \
  }

#define CROSSCHECK_ENGINE(Engine)                   \
  template <>                                       \
  inline Engine::result_type Engine::operator()() { \
    return crosscheck_engines::draw_bare(*this);    \
  }                                                 \
  CROSSCHECK_USES_OF(Engine)

namespace std {
CROSSCHECK_ENGINE(mt19937)
CROSSCHECK_ENGINE(mt19937_64)
CROSSCHECK_ENGINE(minstd_rand)
CROSSCHECK_ENGINE(minstd_rand0)
CROSSCHECK_ENGINE(ranlux24)
CROSSCHECK_ENGINE(ranlux48)
CROSSCHECK_ENGINE(knuth_b)
// draws.c takes over its bare numbers.
CROSSCHECK_USES_OF(random_device)
}  // namespace std
// NOLINTEND(bugprone-macro-parentheses, bugprone-std-namespace-modification)
