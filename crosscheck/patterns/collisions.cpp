#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_map>

#include "crosscheck/patterns/adversaries.hpp"
#include "crosscheck/problem/choices.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck::patterns {
namespace {

using Block = Numbers;

std::int64_t times(std::int64_t a, std::int64_t b, std::int64_t modulus) {
  return static_cast<std::int64_t>(__int128{a} * b % modulus);
}

// Random words of these blocks are hashed until two agree.
std::vector<Block> by_birthdays(PolynomialHash hash, const std::vector<Block>& alphabet) {
  const auto [base, modulus] = hash;
  std::int64_t shift = 1;
  for (std::size_t i = 0; i < alphabet.front().size(); ++i) shift = times(shift, base, modulus);
  const Numbers hashes = mapped(alphabet, [&](const Block& block) {
    std::int64_t sum = 0;
    for (const std::int64_t letter : block) sum = (times(sum, base, modulus) + letter) % modulus;
    return sum;
  });
  const auto length = std::lround(std::log(modulus) / std::log(alphabet.size())) + 1;
  const auto spell = [&](std::uint64_t number, const auto& take) {
    Random random(number, "word");
    for (int i = 0; i < length; ++i) take(random.pick(0, alphabet.size() - 1));
  };
  const auto word = [&](std::uint64_t number) {
    Block whole;
    spell(number, [&](std::size_t index) { append(whole, alphabet[index]); });
    return whole;
  };
  std::unordered_map<std::int64_t, std::uint64_t> seen;
  for (std::uint64_t number = 0; number < 8 * std::sqrt(modulus); ++number) {
    std::int64_t sum = 0;
    spell(number, [&](std::size_t index) { sum = (sum * shift + hashes[index]) % modulus; });
    const auto [entry, is_new] = seen.emplace(sum, number);
    if (!is_new && word(entry->second) != word(number)) return {word(entry->second), word(number)};
  }
  return {};
}

// Where the modulus is too large for that: the powers of the base are sorted, and neighbours are
// subtracted, again and again, until one difference is 0.
std::vector<Block> by_differences(PolynomialHash hash, std::int64_t length) {
  struct Sum {
    std::int64_t value;
    // Places from 1, and negative where the power is subtracted.
    Numbers terms;
  };
  std::vector<Sum> sums;
  for (std::int64_t place = length, power = 1; place > 0; --place) {
    sums.push_back({power, {place}});
    power = times(power, hash.base, hash.modulus);
  }
  for (; (sums = sorted_by(sums, &Sum::value)).front().value != 0; sums.resize(sums.size() / 2)) {
    if (sums.size() < 2) return {};
    for (std::size_t i = 0; i + 1 < sums.size(); i += 2) {
      Sum difference{sums[i + 1].value - sums[i].value, sums[i + 1].terms};
      append(difference.terms, mapped(sums[i].terms, std::negate{}));
      sums[i / 2] = std::move(difference);
    }
  }
  std::vector<Block> pair(2, Block(length));
  for (const std::int64_t term : sums.front().terms) pair[term > 0 ? 0 : 1][std::abs(term) - 1] = 1;
  return pair;
}

}  // namespace

// The two differ by a multiple of 2^64 for any odd base, and each is the other backwards.
Numbers thue_morse_blocks() {
  Numbers letters(4096);
  for (std::size_t i = 0; i < letters.size(); ++i) letters[i] = std::popcount(i) % 2;
  return letters;
}

// Two blocks that collide under one hash are the alphabet for the next.
Numbers colliding_blocks(const std::vector<PolynomialHash>& hashes, std::int64_t letters) {
  constexpr std::int64_t most_for_birthdays = 3'000'000'000;
  std::vector<Block> alphabet;
  while (std::ssize(alphabet) < letters) alphabet.push_back({std::ssize(alphabet)});
  for (const PolynomialHash& hash : hashes) {
    if (hash.modulus <= most_for_birthdays) {
      alphabet = by_birthdays(hash, alphabet);
    } else {
      alphabet.clear();
      for (int length = 256; hashes.size() == 1 && alphabet.empty() && length <= 1 << 14;
           length *= 2)
        alphabet = by_differences(hash, length);
    }
    if (alphabet.empty()) return {};
  }
  append(alphabet[0], alphabet[1]);
  return alphabet[0];
}

Numbers words_of_blocks(const Numbers& blocks, std::int64_t first, std::int64_t padding,
                        std::int64_t count, std::int64_t words) {
  const std::int64_t block = std::ssize(blocks) / 2;
  const std::int64_t length = std::max<std::int64_t>(count / words, 1);
  const std::int64_t span = block + 2 * padding;
  Numbers letters(count);
  for (std::int64_t i = 0; i < count; ++i) {
    const std::int64_t place = i % length;
    const std::int64_t within = place % span - padding;
    if (within < 0 || within >= block || place / span == length / span) continue;
    letters[i] = blocks[(first + i / length + place / span) % 2 * block + within];
  }
  return letters;
}

}  // namespace crosscheck::patterns
