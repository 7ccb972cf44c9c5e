#include <algorithm>
#include <cmath>

#include "crosscheck/traced/recipe.hpp"

namespace crosscheck {
namespace {

using reading::ConstraintKind;
using reading::Distribution;

// In numbers and letters. A judge's inputs are seldom larger.
constexpr double most_values = 5e6;

void set_distribution(reading::Rule& rule, std::int64_t size, Choices& choices) {
  using enum Distribution;
  const std::int64_t few = choices.one_of<std::int64_t>({1, 2, 3, size + 1, 2 * size + 2, 9});
  const std::int64_t edge = choices.one_of({0, 0, 1, 2});
  using Pair = std::pair<Distribution, std::int64_t>;
  std::tie(rule.distribution, rule.cap) = size < 0 ? choices.one_of<Pair>({{highest, 0},
                                                                           {highest, 0},
                                                                           {highest, 3},
                                                                           {lowest, 0},
                                                                           {any, 3},
                                                                           {any, 3},
                                                                           {ends, 0},
                                                                           {mostly_one, 3}})
                                                   : choices.one_of<Pair>({{small, few},
                                                                           {small, few},
                                                                           {small, few},
                                                                           {lowest, few},
                                                                           {any, 3},
                                                                           {any, 3},
                                                                           {any, 3},
                                                                           {magnitude, 3},
                                                                           {power_of_two, 3},
                                                                           {highest, edge},
                                                                           {ends, edge},
                                                                           {repeats, few},
                                                                           {near_last_read, 3},
                                                                           {mostly_one, 3},
                                                                           {periodic, few},
                                                                           {mixed, edge}});
}

void set_letters(reading::Rule& rule, Choices& choices) {
  using enum Distribution;
  rule.distribution =
      choices.one_of({any, any, any, lowest, lowest, ends, highest, repeats, mostly_one, periodic});
  rule.cap = choices.one_of({0, 1, 1, 1, 2, 3});
}

// The largest that the source allows, which for a read with no bounds has to be guessed.
double most_of(const KnownSite& site, const reading::Rule& rule) {
  return static_cast<double>(rule.kind == ConstraintKind::between ? std::min(site.high, rule.limit)
                                                                  : site.high);
}

struct SizeLimits {
  // Of the sizes that are read once, and of those inside each case or row.
  double outer = 1;
  double inner = 1;
  double greatest = 0;
};

SizeLimits limits_of(const Recipe& recipe, const KnownSites& sites) {
  SizeLimits limits;
  for (std::size_t index = 0; index < recipe.size(); ++index) {
    if (!sets_size(recipe, sites, index) || recipe[index].number.kind == ConstraintKind::equal)
      continue;
    const double own = most_of(sites[index], recipe[index].number);
    double& most = sites[index].repeats ? limits.inner : limits.outer;
    // Small sizes may be the sides of a grid.
    most = sites[index].repeats && most * own <= 1e6 ? most * own : std::max(most, own);
    if (own <= 2 * most_values) limits.greatest = std::max(limits.greatest, own);
  }
  return limits;
}

void give_distribution(reading::Rule& rule, Distribution distribution, double cap) {
  rule.distribution = distribution;
  rule.cap = static_cast<std::int64_t>(cap);
}

}  // namespace

bool sets_size(const Recipe& recipe, const KnownSites& sites, std::size_t index) {
  if (sites[index].is_size || sites[index].is_word()) return true;
  for (std::size_t other = index + 1; other < recipe.size(); ++other) {
    const reading::Rule& rule = recipe[other].number;
    const bool follows_it =
        rule.other == sites[index].name &&
        (rule.kind == ConstraintKind::equal || rule.kind == ConstraintKind::at_least ||
         rule.kind == ConstraintKind::edge_count);
    if (follows_it && sets_size(recipe, sites, other)) return true;
  }
  return false;
}

void set_sizes(Recipe& recipe, const KnownSites& sites, std::int64_t size, Choices& choices) {
  for (std::size_t index = 0; index < recipe.size(); ++index) {
    reading::Rule& rule = recipe[index].number;
    for (reading::Rule* own : {&rule, &recipe[index].letter}) {
      if (own->kind == ConstraintKind::closes) own->amount = 1 + std::min<std::int64_t>(size, 100);
    }
    const bool is_size = sets_size(recipe, sites, index);
    recipe[index].is_size = is_size && !sites[index].is_word();
    if (!is_size) continue;
    rule.distribution =
        sites[index].low < 0 || choices.one_in(3) ? Distribution::fixed : Distribution::lowest;
    rule.cap = choices.one_in(4) ? choices.skewed(0, size) : size;
    if (rule.distribution == Distribution::fixed) rule.cap = choices.pick(rule.cap / 2, rule.cap);
  }
}

void set_largest_sizes(Recipe& recipe, const KnownSites& sites, bool is_bold, Choices& choices) {
  set_sizes(recipe, sites, 3, choices);
  const auto [outer, inner, greatest] = limits_of(recipe, sites);
  const auto may_hold_back = [&](int odds) { return !is_bold && choices.one_in(odds); };
  // Many cases and large ones seldom go together.
  const bool is_either = inner > 1 && (outer * inner > most_values || may_hold_back(2));
  const bool has_large_cases = may_hold_back(2);
  // A limit on the sum of the sizes leaves no room for a large one among many.
  const bool has_one_large_case = !has_large_cases && !may_hold_back(2);
  for (std::size_t index = 0; index < recipe.size(); ++index) {
    if (!sets_size(recipe, sites, index)) continue;
    reading::Rule& rule = recipe[index].number;
    const double most = most_of(sites[index], rule);
    const bool is_open = most > 2 * most_values;
    if (is_either && sites[index].repeats != has_large_cases) {
      give_distribution(
          rule, has_one_large_case && !is_open ? Distribution::highest_once : Distribution::lowest,
          0);
    } else if (may_hold_back(most == greatest ? 5 : 2)) {
      give_distribution(rule, Distribution::fixed,
                        choices.one_of({0.0, 1.0, 2.0, std::sqrt(most), most / 2, most * 0.95}));
    } else if (is_open) {
      give_distribution(rule, Distribution::fixed, choices.one_of({1e3, 1e5, 1e6}));
    } else {
      // The very largest may break a rule, such as that a size is odd.
      give_distribution(rule, Distribution::highest, may_hold_back(2) ? most / 20 : 0);
    }
  }
}

void put_in_order(Recipe& recipe, const KnownSites& sites) {
  for (std::size_t index = 0; index < recipe.size(); ++index) {
    if (sites[index].repeats && !sets_size(recipe, sites, index))
      recipe[index].number.distribution = Distribution::in_order;
  }
}

void put_at_top(Recipe& recipe, const KnownSites& sites) {
  for (std::size_t index = 0; index < recipe.size(); ++index) {
    if (!sets_size(recipe, sites, index))
      give_distribution(recipe[index].number, Distribution::highest, 0);
  }
}

void set_distributions(Recipe& recipe, const KnownSites& sites, std::int64_t size,
                       Choices& choices) {
  // Sites that belong together, such as x and y, should often be alike.
  const bool are_alike = choices.one_in(3);
  const std::uint64_t shared = choices.pick(0, INT64_MAX);
  for (std::size_t index = 0; index < recipe.size(); ++index) {
    Random same(shared);
    Choices& own = are_alike ? same : choices;
    if (sites[index].is_word()) set_letters(recipe[index].letter, own);
    if (!sets_size(recipe, sites, index)) set_distribution(recipe[index].number, size, own);
    if (sites[index].kind == reading::Kind::real) recipe[index].number.salt = own.pick(0, 1000);
  }
}

}  // namespace crosscheck
