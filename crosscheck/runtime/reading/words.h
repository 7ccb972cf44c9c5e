// Words of a chosen length that fit one of testlib's patterns.
#pragma once

#include "../include/testlib/pattern.h"
#include "sequence.h"

namespace crosscheck_reading {

// For a pattern with no longest match.
inline constexpr Wide most_letters = 20'000'000;

inline Range lengths_of(const pattern::Part& part) {
  Range once = part.options.empty() ? Range{1, 1} : Range{INT_MAX, 0};
  for (const std::vector<pattern::Part>& option : part.options) {
    Range sum{0, 0};
    for (const pattern::Part& next : option) {
      const Range lengths = lengths_of(next);
      sum = {sum.low + lengths.low, sum.high + lengths.high};
    }
    once = {std::min(once.low, sum.low), std::max(once.high, sum.high)};
  }
  const Wide low = once.low * part.least;
  return {low, part.most == INT_MAX ? low + most_letters : once.high * part.most};
}

// Such a pattern says nothing of the letters that the validator wants.
inline bool takes_any_byte(const pattern& shape) {
  const std::vector<pattern::Part>& first = shape.root().options.front();
  return first.size() == 1 && first.front().letters.size() > 128;
}

class Speller {
 public:
  // With `is_exact`, the first part that can grow takes all the length that is to spare.
  Speller(std::string& text, Sequence& letters, Context& context, Wide spare, bool is_exact)
      : text_(text), letters_(letters), context_(context), spare_(spare), is_exact_(is_exact) {}

  void spell(const pattern::Part& part) {
    if (part.options.empty()) {
      const Wide most = std::min<Wide>(spare_, part.most - part.least);
      const Wide more = is_exact_ || !context_.rng.one_in(3) ? most : context_.rng.below(most + 1);
      spare_ -= more;
      const Range alphabet{0, static_cast<Wide>(part.letters.size()) - 1};
      for (Wide left = part.least + more; left > 0; --left)
        text_ += part.letters[alphabet.high == 0 ? 0 : letters_.next(alphabet, context_)];
      return;
    }
    for (int round = 0; round < part.most && (round < part.least || spare_ > 0); ++round) {
      const auto& option =
          part.options[letters_.option(static_cast<Wide>(part.options.size()), context_)];
      if (round >= part.least) {
        Wide least = 0;
        for (const pattern::Part& next : option) least += lengths_of(next).low;
        spare_ -= std::min(spare_, std::max<Wide>(least, 1));
      }
      for (const pattern::Part& next : option) spell(next);
    }
  }

 private:
  std::string& text_;
  Sequence& letters_;
  Context& context_;
  Wide spare_;
  bool is_exact_;
};

}  // namespace crosscheck_reading
