#include <gtest/gtest.h>

#include <cmath>
#include <set>
#include <unordered_set>

#include "crosscheck/grammar/reading.hpp"
#include "crosscheck/patterns/growth.hpp"
#include "crosscheck/patterns/search.hpp"
#include "crosscheck/patterns/templates.hpp"
#include "crosscheck/statement/statement.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck::patterns {
namespace {

constexpr const char* array_form = "n\na_1 ... a_n\n1 <= n <= 20000\n1 <= a_i <= 10^9";

InputTemplate template_for(const std::string& short_form) {
  grammar::Grammar grammar = read_statement(short_form).form.grammar();
  grammar.settle_types();
  InputTemplate form = template_of(grammar);
  form.vouch = [](std::string text) { return Case{std::move(text)}; };
  return form;
}

Numbers numbers_of(const std::string& text) {
  return mapped(tokens_of(text), [](std::string_view word) { return whole_in(word).value(); });
}

TEST(Patterns, EveryShapeOfTreeKeepsItsFormat) {
  Ground ground(
      template_for("n\nu_1 v_1\n:\nu_{n-1} v_{n-1}\n2 <= n <= 3000\n1 <= u_i, v_i <= n\n(u_i, v_i) "
                   "form a tree on 1..n"));
  std::set<std::int64_t> degrees;
  for (const Pattern& pattern : catalog(ground.scaler, ground.roles)) {
    if (pattern.graphs.empty() || pattern.graphs[0].shape >= GraphPattern::Shape::grid) continue;
    const Numbers numbers = numbers_of(ground.scaler.at(pattern, Level::full).value().text);
    ASSERT_EQ(numbers[0], 3000);
    std::map<std::int64_t, std::int64_t> degree;
    for (const std::int64_t end : numbers | std::views::drop(1)) ++degree[end];
    degrees.insert(std::ranges::max(std::views::values(degree)));
  }
  // A path, a caterpillar or a binary tree, a spider, a broom and a star.
  EXPECT_EQ(degrees, (std::set<std::int64_t>{2, 3, 55, 1500, 2999}));
}

TEST(Patterns, FullSizeKeepsALimitThatOnlyTheValidatorKnows) {
  InputTemplate form = template_for(array_form);
  form.vouch = [](std::string text) {
    return numbers_of(text)[0] <= 5000 ? std::optional(Case{std::move(text)}) : std::nullopt;
  };
  Scaler scaler(form);
  const std::int64_t size = numbers_of(scaler.at(plain_pattern(form), Level::full).value().text)[0];
  EXPECT_TRUE(size > 4400 && size <= 5000) << size;
}

TEST(Patterns, EarlyOnesThatAreRejectedDoNotHoldALaterOneDown) {
  InputTemplate form = template_for(array_form);
  form.vouch = [](std::string text) {
    const Numbers a = numbers_of(text);
    return a[0] <= 2000 || a.back() == 1 ? std::optional(Case{std::move(text)}) : std::nullopt;
  };
  Scaler scaler(form);
  Pattern pattern = plain_pattern(form);
  const auto size = [&] { return numbers_of(scaler.at(pattern, Level::full).value().text)[0]; };
  for (pattern.seed = 0; pattern.seed < 3; ++pattern.seed) EXPECT_LE(size(), 2000);
  pattern.series[2] = constant(Anchor::low);
  EXPECT_EQ(size(), 20'000);
}

TEST(Patterns, OneWithLongValuesIsMadeShorterAndNotDropped) {
  InputTemplate form;
  form.slots = {{"n", Slot::Kind::size, 3'000'000}, {"a"}};
  form.write = [](const Order& order) {
    const std::int64_t count = order.fills[0][0].amount;
    return Draft{std::string(count * (order.fills[1].empty() ? 2 : 12), '1'),
                 {{1, 3'000'000, count, 1, 1}, {1, 99'999'999'999, 1, count, 1}}};
  };
  form.vouch = [](std::string text) { return Case{std::move(text)}; };
  Scaler scaler(form);
  Pattern pattern = plain_pattern(form);
  ASSERT_EQ(scaler.at(pattern, Level::full).value().text.size(), 6'000'000U);
  pattern.series[1] = constant(Anchor::high);
  EXPECT_GT(scaler.at(pattern, Level::full).value().text.size(), 12'000'000U);
}

TEST(Patterns, ARecipePutsEveryPointOnTheHull) {
  Ground ground(template_for("n\nx_1 y_1\n:\nx_n y_n\n3 <= n <= 500\n0 <= x_i, y_i <= 10^9"));
  const auto always_turns_left = [&](const Pattern& pattern) {
    const Numbers a = numbers_of(ground.scaler.at(pattern, Level::full).value().text);
    bool turns = a[0] == 500;
    for (std::size_t i = 5; i < a.size(); i += 2)
      turns = turns && (a[i - 2] - a[i - 4]) * (a[i + 1] - a[i - 1]) >
                           (a[i - 1] - a[i - 3]) * (a[i] - a[i - 2]);
    return turns;
  };
  EXPECT_TRUE(std::ranges::any_of(catalog(ground.scaler, ground.roles), always_turns_left));
}

TEST(Patterns, OneThatIsLikelyToFailDoesNotWaitItsTurn) {
  Ground ground(template_for(array_form));
  const auto next_level_after = [&](double seconds) {
    Breeder breeder({2, 512}, Level::small, Breeding::on, Recipes::on, 1);
    const auto candidate =
        std::make_shared<Candidate>(Candidate{&ground, plain_pattern(ground.scaler.form())});
    for (const double one : {0.001, seconds}) {
      const CandidatePool::Entry entry{candidate, one, 0, 10};
      breeder.pool_at(Level::large).is_gain(entry, {});
      breeder.pool_at(Level::large).add(entry, {});
    }
    return breeder.next(std::array{0.0, 0.0, 0.0, 20.0}).value().level;
  };
  EXPECT_EQ(next_level_after(0.3), Level::full);
  EXPECT_EQ(next_level_after(0.1), Level::large);
}

TEST(Patterns, AStoredOneIsReadBackUnlessItIsDamaged) {
  Ground ground(template_for(array_form));
  Random random(1);
  Pattern pattern = plain_pattern(ground.scaler.form());
  for (int i = 0; i < 300; ++i) {
    pattern = mutated(pattern, pattern, ground.scaler, ground.roles, Recipes::on, random);
    ASSERT_EQ(pattern_in(json_of(pattern), ground.scaler.form()), pattern);
    ASSERT_TRUE(ground.scaler.at(pattern, Level::small));
  }
  pattern.series[2] = {Series::Kind::tiled};
  EXPECT_FALSE(pattern_in(json_of(pattern), ground.scaler.form()));
}

TEST(Patterns, ARuleIsFoundInValuesThatNearlyKeepIt) {
  EXPECT_EQ(rule_in({9, 8, 8, 6, 7, 4, 3, 1}), (Series{Series::Kind::spread, Anchor::high}));
  EXPECT_EQ(rule_in({1, 90, 2, 80, 3, 70, 4, 60}).value().parts.size(), 2U);
  EXPECT_FALSE(rule_in({5, 1, 9, 9, 2, 7, 1, 4}));
}

// Only alternating values cost anything, and with no recipe the search has to come upon them.
TEST(Patterns, TheSearchClimbsOnCountsAndGrowsWhatItFinds) {
  const auto cost = [](const std::string& text) {
    const Numbers a = numbers_of(text);
    std::uint64_t steps = 0;
    for (std::uint64_t i = 3, run = 0; i < a.size(); ++i)
      steps += run = a[i] == a[i - 2] && a[i] != a[i - 1] ? run + 1 : 0;
    return Cost{.seconds = 1e-8 * steps, .edges = {{0, a.size()}, {1, steps}}};
  };
  Meter meter{cost, cost, [&](const Case& test) { return cost(test.input); }};
  PatternSearch search({.seed = 1, .limits = {2, 512}, .recipes = Recipes::off});
  search.add_template(template_for(array_form));
  for (int i = 0; i < 20'000 && search.worst_seconds_and_origin().first < 1; ++i)
    search.step(meter);
  EXPECT_GT(search.worst().value().cost.seconds, 1);
}

TEST(Growth, IsThePowerOfTheSizeOnceStartingIsLeftOut) {
  for (const double power : {1.0, 1.5, 2.0, 3.0}) {
    const auto time = [&](const std::string& text) {
      const double seconds = 0.02 + 5 * std::pow(std::stod(text) / 1e5, power);
      return Cost{std::min(seconds, 1.0), 0, seconds > 1, seconds > 1};
    };
    const Growth growth = growth_of(family_of_numbers("100000\n"), time);
    EXPECT_NEAR(growth.exponent.value(), power, 0.02);
    EXPECT_NEAR(growth.expected_seconds, 5, 0.3);
  }
  EXPECT_FALSE(growth_of(family_of_numbers("100000\n"), [](const std::string&) {
                 return Cost{0.02};
               }).exponent);
}

TEST(Adversaries, KeysShareABucket) {
  std::unordered_set<std::int64_t> table;
  Numbers sizes;
  for (int key = 0; key < 3000; ++key) add_once(sizes, (table.insert(key), table.bucket_count()));
  const Numbers keys = one_bucket(sizes, 0, 10'000'000, 3000);
  table = std::unordered_set<std::int64_t>();
  for (const std::int64_t key : keys) table.insert(key);
  EXPECT_GT(table.bucket_size(0), 2000U);
  EXPECT_LE(std::ranges::max(keys), 10'000'000);
}

// The depth of the recursion, with the median of three as the pivot, and Hoare's partition.
int depth_of_quicksort(Numbers& a, int left, int right) {
  if (left >= right) return 0;
  const std::int64_t middle = a[(left + right) / 2];
  const std::int64_t pivot =
      std::clamp(middle, std::min(a[left], a[right]), std::max(a[left], a[right]));
  int i = left;
  int j = right;
  while (i <= j) {
    while (a[i] < pivot) ++i;
    while (a[j] > pivot) --j;
    if (i <= j) std::swap(a[i++], a[j--]);
  }
  return 1 + std::max(depth_of_quicksort(a, left, j), depth_of_quicksort(a, i, right));
}

TEST(Adversaries, AnEarlyModelDefeatsTheMedianOfThree) {
  int deepest = 0;
  for (int model = 0; model < 40; ++model) {
    Numbers values = worst_for_quicksort(model, 400);
    deepest = std::max(deepest, depth_of_quicksort(values, 0, 399));
    ASSERT_EQ(values, mapped(std::views::iota(std::int64_t{0}, std::int64_t{400})));
  }
  EXPECT_GT(deepest, 190);
}

TEST(Adversaries, BlocksCollide) {
  const auto halves_collide = [](const Numbers& blocks, __int128 base, __int128 modulus) {
    const auto middle = blocks.begin() + std::ssize(blocks) / 2;
    const auto hash = [&](auto first, auto last) {
      __int128 sum = 0;
      for (; first != last; ++first) sum = (sum * base + *first) % modulus;
      return sum;
    };
    return !std::equal(blocks.begin(), middle, middle) &&
           hash(blocks.begin(), middle) == hash(middle, blocks.end());
  };
  EXPECT_TRUE(halves_collide(thue_morse_blocks(), 1'000'003, __int128{1} << 64));
  const PolynomialHash wide{911'382'323, (std::int64_t{1} << 61) - 1};
  for (const std::vector<PolynomialHash>& hashes :
       {std::vector<PolynomialHash>{{31, 1'000'000'007}, {131, 998'244'353}}, {wide}}) {
    const Numbers blocks = colliding_blocks(hashes, 2);
    for (const auto [base, modulus] : hashes) EXPECT_TRUE(halves_collide(blocks, base, modulus));
  }
}

TEST(Adversaries, ConstantsAreWorkedOut) {
  EXPECT_EQ(clues_in("int(1e9) + 7, 10**6+3, (1LL << 61) - 1, 998'244'353, x2", false).constants,
            (Numbers{1'000'000'007, 1'000'003, (std::int64_t{1} << 61) - 1, 998'244'353}));
}

}  // namespace
}  // namespace crosscheck::patterns
