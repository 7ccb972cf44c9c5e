// What crosscheck and a traced validator tell each other. A site is one place in the validator that
// reads. The file .plan holds a Plan, its styles, its reads, and then its literals, a line for
// each. The validator answers with the input on stdout, and in .reads an Outcome, its sites and its
// reads.
#pragma once

#include <cstdint>

namespace crosscheck_reading {

// Which of the allowed values a site likes.
enum class Distribution : std::uint8_t {
  // These lie within `cap` of zero, or of an end of the range.
  small,
  lowest,
  highest,
  ends,
  // Exactly `cap` above the lowest.
  fixed,
  any,
  magnitude,
  power_of_two,
  repeats,
  near_last_read,
  mostly_one,
  periodic,
  mixed,
  // 1, 2, 3 and so on, around the range. Edges begin with a path.
  in_order,
  // One large case, and then small ones.
  highest_once
};

// A rule that a validator may check by hand, and that luck would not meet.
enum class Bond : std::uint8_t {
  none,
  // With `limit`, a permutation of the lowest values.
  distinct,
  // `amount` is the least step.
  rising,
  falling,
  counting,
  // Against the last value of the site `other`, plus `amount`.
  at_least,
  at_most,
  equal,
  unlike,
  // Any value that `other` has had. For a word with `amount`, each of them in turn.
  known,
  // From `amount` to `limit`.
  between,
  // It leaves the remainder `limit` when divided by `amount`.
  multiple,
  // With `amount`, each is above the last.
  prime,
  // Its values add up to at most, or exactly, `limit` or the value of `other`.
  sum_within,
  sum_exactly,
  // With the last value of `other`, it makes a new pair.
  new_pair,
  // Two such reads are an edge. The first edges form a tree, and none repeats.
  edge,
  // As many edges as a connected simple graph on `other` vertices can have.
  edge_count,
  // An earlier place in its own list.
  parent,
  // A square table of side `other` that equals its mirror image. For a word, a palindrome.
  mirrored,
  // Some symbols occur once, and some never. With `limit`, that many of the highest occur once.
  rare,
  // Two symbols, nested as brackets.
  balanced,
  // One of the words or numbers in the validator's source.
  literal,
  // It marks the end of the input, after up to `amount` other values.
  closes
};

struct Rule {
  Distribution distribution = Distribution::small;
  Bond bond = Bond::none;
  // It stays below the top of its range, since another number must be greater.
  bool leaves_room = false;
  std::uint32_t other = 0;
  // Settles whatever else a distribution or a bond leaves open, the same for every input.
  std::uint64_t salt = 0;
  std::int64_t cap = 3;
  std::int64_t amount = 0;
  std::int64_t limit = 0;
};

struct SiteRules {
  std::uint32_t site = 0;
  // A new value here begins new lists.
  bool is_size = false;
  // For a word, this gives its length.
  Rule number = {};
  Rule letter = {Distribution::any};
};

// Where a site's value lies in the text.
struct Read {
  std::uint32_t site;
  std::uint32_t begin;
  std::uint32_t end;
};

struct Plan {
  std::uint64_t seed = 0;
  // In numbers and letters.
  std::int64_t most_values = INT64_MAX;
  std::int64_t most_microseconds = 0;
  std::uint32_t styles = 0;
  // Each site first takes its own of these from stdin, brought into range.
  std::uint32_t reads = 0;
  // Nothing is made up. It reads stdin as it is.
  bool only_listens = false;
  bool forgives = false;
  bool keeps_reads = false;
};

enum class Kind : std::uint8_t { whole, real, word };

struct Site {
  std::uint32_t name;
  Kind kind;
  std::int64_t reads;
  // Numbers and letters.
  std::int64_t values;
  // The widest bounds that it had, and its greatest value. For a word, all three are lengths.
  std::int64_t low;
  std::int64_t high;
  std::int64_t greatest;
};

enum class End : std::uint8_t { accepted, rejected, too_long };

struct Outcome {
  End end = End::rejected;
  // The conditions that failed, and how often they did.
  std::uint32_t broken_rules = 0;
  std::int64_t failures = 0;
  // The site that was read last before the first failure.
  std::uint32_t suspect = 0;
  std::uint32_t sites = 0;
  std::uint32_t reads = 0;
};

}  // namespace crosscheck_reading
