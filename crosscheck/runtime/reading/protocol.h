// What crosscheck and a traced validator tell each other. A site is one place in the validator that
// reads. The file .plan holds a Plan, its styles, its reads, its fills, and then its literals, a
// line for each. The validator answers with the input on stdout, and in .reads an Outcome, its
// sites and its reads.
#pragma once

#include <array>
#include <cstdint>

#include "constraint_kind.h"
#include "fill.h"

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

// `kind` is a guess at what the validator checks by hand. Its numbers mean this:
//   other    the site to compare with, or whose value is the sum, the side or the vertices
//   amount   the least step, what is added to `other`, the divisor, or the low end of `between`
//   limit    the sum, the remainder, the high end of `between`, or the mark of the end
struct Rule {
  Distribution distribution = Distribution::small;
  ConstraintKind kind = ConstraintKind::none;
  // It stays below the top of its range, since another number must be greater.
  bool leaves_room = false;
  // A tree is a random one, and never a path or a star.
  bool is_plain = false;
  std::uint32_t other = 0;
  // Settles whatever else a distribution or a constraint leaves open, the same for every input.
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

// So many FillValues follow it, for the site's numbers or lengths, and then for its letters.
struct SiteFills {
  std::uint32_t site;
  std::uint32_t numbers;
  std::uint32_t letters;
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
  // Past a broken rule, it ends as too long once it has stopped reading. It may be in an endless
  // loop.
  bool ends_when_stalled = false;
  std::uint32_t fills = 0;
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
  std::int64_t least = INT64_MAX;
  // Of the values that it made up.
  SlotUse numbers = {};
  SlotUse letters = {};
  // The validator's name for it, and the line and the word of its first value, from 1.
  std::array<char, 24> label = {};
  std::uint32_t line = 0;
  std::uint32_t word = 0;
  // Where the validator reads it, if that is known.
  std::uint32_t source_line = 0;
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
