// Put before a C++ generator, to take over the standard engines, distributions and shuffles. These
// are specializations and overloads, so no name of the generator's own is touched.
#pragma once

#include <algorithm>
#include <random>
#include <vector>

#include "draws.h"

namespace crosscheck_engines {

// An unsigned number of 64 bits is drawn as the signed one with the same bits, which keeps the
// small ones small.
template <typename Integer>
Integer draw(Integer low, Integer high) {
  const auto first = static_cast<long long>(+low);
  const auto last = static_cast<long long>(+high);
  // The library gives some number for an empty range, and the generator may never use it.
  if (low > high) return low;
  if (first <= last) return static_cast<Integer>(crosscheck_draw(first, last, 1));
  for (;;) {
    const auto value =
        static_cast<Integer>(crosscheck_draw(-__LONG_LONG_MAX__ - 1, __LONG_LONG_MAX__, 1));
    if (low <= value && value <= high) return value;
  }
}

// By sorting, so that to drop one draw leaves the other items in their order.
template <typename Iterator>
void shuffle(Iterator first, Iterator last) {
  std::vector<std::pair<long long, std::ptrdiff_t>> order;
  std::vector<typename std::iterator_traits<Iterator>::value_type> items;
  for (Iterator item = first; item != last; ++item) {
    order.emplace_back(crosscheck_draw(0, 1 << 30, 1), item - first);
    items.push_back(std::move(*item));
  }
  std::sort(order.begin(), order.end());
  for (const auto& keyed : order) *first++ = std::move(items[keyed.second]);
}

}  // namespace crosscheck_engines

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define CROSSCHECK_DISTRIBUTION(Distribution, Engine, value)                                    \
  template <>                                                                                   \
  template <>                                                                                   \
  inline Distribution::result_type Distribution::operator()(Engine&, const param_type& range) { \
    return value;                                                                               \
  }

#define CROSSCHECK_INTEGERS(Integer, Engine)                         \
  CROSSCHECK_DISTRIBUTION(uniform_int_distribution<Integer>, Engine, \
                          crosscheck_engines::draw(range.a(), range.b()))

#define CROSSCHECK_REALS(Real, Engine)                             \
  CROSSCHECK_DISTRIBUTION(uniform_real_distribution<Real>, Engine, \
                          static_cast<Real>(crosscheck_draw_real(range.a(), range.b())))

#define CROSSCHECK_USES_OF(Engine)                                                  \
  CROSSCHECK_INTEGERS(char, Engine)                                                 \
  CROSSCHECK_INTEGERS(short, Engine)                                                \
  CROSSCHECK_INTEGERS(int, Engine)                                                  \
  CROSSCHECK_INTEGERS(long, Engine)                                                 \
  CROSSCHECK_INTEGERS(long long, Engine)                                            \
  CROSSCHECK_INTEGERS(unsigned, Engine)                                             \
  CROSSCHECK_INTEGERS(unsigned long, Engine)                                        \
  CROSSCHECK_INTEGERS(unsigned long long, Engine)                                   \
  CROSSCHECK_REALS(float, Engine)                                                   \
  CROSSCHECK_REALS(double, Engine)                                                  \
  CROSSCHECK_REALS(long double, Engine)                                             \
  template <>                                                                       \
  inline bool bernoulli_distribution::operator()(Engine&, const param_type& odds) { \
    return crosscheck_draw_real(0, 1) < odds.p();                                   \
  }                                                                                 \
  template <typename Iterator>                                                      \
  void shuffle(Iterator first, Iterator last, Engine&) {                            \
    crosscheck_engines::shuffle(first, last);                                       \
  }                                                                                 \
  template <typename Iterator>                                                      \
  void shuffle(Iterator first, Iterator last, Engine&&) {                           \
    crosscheck_engines::shuffle(first, last);                                       \
  }

#define CROSSCHECK_ENGINE(Engine)                           \
  template <>                                               \
  inline Engine::result_type Engine::operator()() {         \
    return crosscheck_engines::draw<result_type>(0, max()); \
  }                                                         \
  CROSSCHECK_USES_OF(Engine)
// NOLINTEND(bugprone-macro-parentheses)

namespace std {
CROSSCHECK_ENGINE(mt19937)
CROSSCHECK_ENGINE(mt19937_64)
CROSSCHECK_ENGINE(minstd_rand)
CROSSCHECK_ENGINE(minstd_rand0)
CROSSCHECK_ENGINE(ranlux24)
CROSSCHECK_ENGINE(ranlux48)
CROSSCHECK_ENGINE(knuth_b)
// Its bare numbers are seeds, perhaps for a generator that we cannot take over.
CROSSCHECK_USES_OF(random_device)
}  // namespace std
