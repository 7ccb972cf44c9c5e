#include <cmath>
#include <regex>

#include "crosscheck/patterns/recipes.hpp"
#include "crosscheck/runtime/reading/primes.h"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck::patterns {
namespace {

using crosscheck_reading::is_prime;

std::optional<std::int64_t> constant_in(const std::smatch& match) {
  const auto part = [&](int index) {
    return number_in(replaced(replaced(match.str(index), "'", ""), "_", "")).value_or(0);
  };
  const std::string operation = match.str(2);
  long double value = part(1);
  if (operation == "**") value = std::pow(value, part(3));
  if (operation == "<<") value *= std::pow(2.0L, part(3));
  if (operation == "*") value *= part(3);
  value += match.str(4) == "-" ? -part(5) : part(5);
  return value > 1 && value < 9e18L ? std::optional(std::llround(value)) : std::nullopt;
}

// Primes first, since that is what people choose.
Numbers likeliest(const Numbers& constants, std::int64_t low, std::int64_t high, std::size_t most) {
  Numbers within = constants;
  std::erase_if(within, [&](std::int64_t one) { return one < low || one > high; });
  within = sorted_by(within, [](std::int64_t one) { return is_prime(one) ? 0 : 2 - one % 2; });
  within.resize(std::min(within.size(), most));
  return within;
}

class HashTraps {
 public:
  HashTraps(const Scaler& scaler, const Roles& roles) : scaler_(&scaler), roles_(&roles) {}

  // The blocks may be whole words or parts of one, and any size may be the length of a word.
  std::vector<Pattern> around(const Numbers& blocks, std::int64_t padding) const {
    std::vector<Pattern> all;
    if (blocks.empty()) return all;
    const std::int64_t span = std::ssize(blocks) / 2 + 2 * padding;
    for (const std::int64_t length : {span, 2 * span}) {
      for (const std::vector<Size>& sizes : sizes_with(length)) {
        Pattern pattern = plain_pattern(scaler_->form());
        pattern.sizes = sizes;
        for (std::int64_t first = 0; const std::size_t word : roles_->words)
          pattern.series[word] = {.kind = Series::Kind::blocks,
                                  .offset = first++,
                                  .run = padding,
                                  .numbers = blocks,
                                  .spans_lists = true};
        for (const std::size_t slot : roles_->singles)
          pattern.series[slot] = constant(Anchor::zero, span);
        add_once(all, pattern);
        for (const std::size_t slot : roles_->numbers)
          pattern.series[slot] = {.kind = Series::Kind::among,
                                  .numbers = {0, span - 1, span, 2 * span - 1}};
        add_once(all, pattern);
      }
    }
    return all;
  }

 private:
  // The others are few, but enough for some queries to meet the blocks' ends.
  std::vector<std::vector<Size>> sizes_with(std::int64_t length) const {
    const std::vector<Slot>& slots = scaler_->form().slots;
    const Size exact{0, static_cast<double>(length)};
    std::vector<std::vector<Size>> all;
    for (const std::size_t chosen : roles_->sizes) {
      if (slots[chosen].most < length) continue;
      for (const double few : {2, roles_->numbers.empty() ? 2 : 300}) {
        std::vector<Size> sizes(slots.size(), {0, few});
        for (const std::size_t slot : roles_->sizes) {
          const bool is_length = contains(roles_->words, slot + 1);
          if (slot == chosen || is_length) sizes[slot] = exact;
        }
        add_once(all, sizes);
        // A word is looked for in a longer one.
        for (const std::size_t slot : roles_->sizes) {
          if (slots[slot].most >= 2 * length && slot != chosen && roles_->words.size() > 1)
            sizes[slot] = {0, 2.0 * length};
        }
        add_once(all, sizes);
      }
    }
    return all;
  }

  const Scaler* scaler_;
  const Roles* roles_;
};

// Each base with each modulus, and two of those at once.
std::vector<std::vector<PolynomialHash>> hashes_among(const Numbers& constants) {
  const Numbers moduli = likeliest(constants, 500'000, INT64_MAX, 3);
  const Numbers bases = likeliest(constants, 3, moduli.empty() ? 0 : INT32_MAX, 7);
  std::vector<PolynomialHash> singles;
  for (const std::int64_t modulus : moduli) {
    for (const std::int64_t base : bases) {
      if (base < modulus && modulus % 2 == 1) singles.push_back({base, modulus});
    }
  }
  auto all = mapped(singles, [](PolynomialHash one) { return std::vector{one}; });
  const auto is_likely = [&](PolynomialHash one) {
    return is_prime(one.modulus) && is_prime(one.base) && !contains(moduli, one.base);
  };
  std::erase_if(singles, std::not_fn(is_likely));
  for (std::size_t i = 0; i < singles.size(); ++i) {
    for (std::size_t j = 0; j < i && all.size() < 40; ++j) all.push_back({singles[j], singles[i]});
  }
  return all;
}

}  // namespace

Clues clues_in(const std::string& source, bool is_python) {
  constexpr std::size_t most_constants = 200;
  static const std::string number = R"((\d[\d'_]{0,25}(?:\.\d{0,9})?(?:[eE]\d\d?)?)[uUlL]{0,3}\)?)";
  static const std::regex expression("\\b" + number + R"((?: ?(\*\*|<<|\*) ?)" + number +
                                     R"()?(?: ?([-+]) ?)" + number + ")?");
  Clues clues{{}, is_python, mentions(source, {"unordered_"})};
  for (std::sregex_iterator match(source.begin(), source.end(), expression);
       match != std::sregex_iterator() && clues.constants.size() < most_constants; ++match) {
    if (const auto value = constant_in(*match)) add_once(clues.constants, *value);
  }
  return clues;
}

Pattern trap(const Scaler& scaler, const Roles& roles, const Series& series) {
  Pattern pattern = random_patterns(scaler, roles).front();
  const auto range_of = [&](std::size_t slot) { return scaler.uses()[slot].high; };
  const std::int64_t widest =
      roles.numbers.empty() ? 0 : std::ranges::max(mapped(roles.numbers, range_of));
  // Narrower lists are likely places or edges, which have rules of their own.
  for (const std::size_t slot : roles.numbers) {
    if (range_of(slot) >= std::min<std::int64_t>(widest, 100'000)) pattern.series[slot] = series;
  }
  return pattern;
}

std::vector<Pattern> table_traps(const Scaler& scaler, const Roles& roles, const Clues& clues) {
  std::vector<Series> all;
  if (clues.is_python) all = {{Series::Kind::dict_chain}, {Series::Kind::set_chain}};
  Numbers moduli = likeliest(clues.constants, 100, 100'000'000, 8);
  // A table whose size is a power of two goes by the low bits.
  append(moduli, Numbers{1 << 16, 1 << 20, std::int64_t{1} << 32});
  for (const std::int64_t modulus : moduli)
    add_once(all, {.kind = Series::Kind::multiples, .numbers = {modulus}});
  if (roles.numbers.empty()) return {};
  return mapped(all, [&](const Series& series) { return trap(scaler, roles, series); });
}

std::vector<std::function<std::vector<Pattern>()>> hash_traps(const Scaler& scaler,
                                                              const Roles& roles,
                                                              const Clues& clues) {
  if (roles.words.empty()) return {};
  const HashTraps traps(scaler, roles);
  // An even base forgets all but 64 letters at one end.
  std::vector<std::function<std::vector<Pattern>()>> all{
      [=] { return traps.around(thue_morse_blocks(), 0); },
      [=] { return traps.around({0, 1}, 64); }};
  // The letters of a large alphabet are taken to be neighbours.
  const std::int64_t letters = scaler.uses()[roles.words.front()].high == 25 ? 26 : 2;
  for (const std::vector<PolynomialHash>& hashes : hashes_among(clues.constants)) {
    all.emplace_back([=] {
      Numbers blocks = colliding_blocks(hashes, letters);
      std::vector<Pattern> both = traps.around(blocks, 0);
      // For a hash in which the first letter has the lowest power.
      std::ranges::reverse(blocks);
      append(both, traps.around(blocks, 0));
      return both;
    });
  }
  return all;
}

}  // namespace crosscheck::patterns
