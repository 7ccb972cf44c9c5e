// The first hit is always between runs of different axes, since a head-on hit lands on a corner.
// Sorting the corners gives, for each horizontal run, two sets of vertical runs: those between its
// ends, and those that span its level. It touches the ones that are in both. The sets are bits in a
// vector, so no path costs much more than another.
#include "solvers/instruction_sets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/snake/tuned.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <algorithm>
#include <bit>

#include "solvers/snake/preconditions.hpp"
#include "solvers/snake/ranking-inl.hpp"
#include "solvers/snake/solvers.hpp"

HWY_BEFORE_NAMESPACE();
namespace crosscheck::snake::tuned::HWY_NAMESPACE {

constexpr hn::CappedTag<std::uint8_t, max_corners / 8> bytes;
constexpr std::size_t set_bytes = hn::MaxLanes(bytes);
// One bit for each of a slice of the vertical runs.
using Set = hn::Vec<decltype(bytes)>;
using Ranks = Ranking<set_bytes>;

// `pattern` as a set, with its lowest bit on vertical run `corner - 1`. The patterns lie at each of
// eight shifts, amid zeros, and where the load starts does the rest.
template <int pattern>
class Patterns {
 public:
  HWY_INLINE static Set at(std::size_t corner, std::size_t slice) {
    return hn::LoadU(bytes, &rows[slice / 8] + starts[corner]);
  }

 private:
  static constexpr std::size_t all_bytes = max_corners / 8;
  static constexpr auto rows = [] {
    std::array<std::uint8_t, 16 * all_bytes> rows{};
    for (std::size_t shift = 0; shift < 8; ++shift) {
      rows[(2 * shift + 1) * all_bytes - 1] = (pattern << shift) % 256;
      rows[(2 * shift + 1) * all_bytes] = (pattern << shift) / 256;
    }
    return rows;
  }();
  static constexpr auto starts = [] {
    std::array<std::uint16_t, max_corners> starts{};
    for (std::size_t bit = 7; bit < max_corners + 7; ++bit)
      starts[bit - 7] = (2 * (bit % 8) + 1) * all_bytes - bit / 8;
    return starts;
  }();
};

// Corner i gives vertical run i - 1 its x, and runs i - 1 and i their shared y.
using AtX = Patterns<0b01>;
using EndingAtY = Patterns<0b11>;

// The sets that a line has as it crosses the board, if each corner toggles its runs.
template <typename Runs>
class Sweep {
 public:
  HWY_INLINE Sweep() { hn::Store(hn::Zero(bytes), bytes, &sets_[0]); }

  // Passes the corner at that place in the order, and returns the set after it.
  HWY_INLINE Set pass(Set set, const Ranks& ranking, std::size_t place, std::size_t slice) {
    set = hn::Xor(set, Runs::at(ranking.order[place], slice));
    hn::Store(set, bytes, &sets_[ranking.rank_at[place] + set_bytes]);
    return set;
  }

  Set before(std::size_t rank) const { return hn::Load(bytes, &sets_[rank]); }
  Set after(std::size_t rank) const { return before(rank + set_bytes); }

 private:
  alignas(set_bytes) std::array<std::uint8_t, (max_corners + 1) * set_bytes> sets_;
};

// Past all runs if the set is empty.
HWY_INLINE std::size_t first_of(Set set, std::size_t slice) {
  const std::ptrdiff_t lane = hn::FindFirstTrue(bytes, hn::Ne(set, hn::Zero(bytes)));
  if (lane < 0) return max_corners;
  std::array<std::uint8_t, set_bytes> bits;
  hn::StoreU(set, bytes, bits.data());
  return slice + 8 * lane + std::countr_zero(bits[lane]);
}

// What each horizontal run meets among as many vertical runs as a Set holds, from `first` on.
class Slice {
 public:
  // The ranks of each horizontal run's ends.
  struct Ends {
    std::array<std::uint16_t, max_corners> left;
    std::array<std::uint16_t, max_corners> right;
  };

  HWY_INLINE Slice(const Corners& corners, const Ranks& x, const Ranks& y, const Ends& ends,
                   std::size_t first)
      : y_(y), ends_(ends), first_(first) {
    // Each step waits for the one before it, so the two sweeps go side by side.
    Set at_x = hn::Zero(bytes);
    Set at_y = hn::Zero(bytes);
    const std::size_t both = corners.y_count();
#pragma GCC unroll 4
    for (std::size_t place = 0; place < both; ++place) {
      at_x = passed_.pass(at_x, x, place, first);
      at_y = open_.pass(at_y, y, place, first);
    }
    if (both < corners.x_count()) passed_.pass(at_x, x, both, first);
  }

  // The later of two runs that touch is the one that dies. This gives `fatal` if none dies sooner.
  HWY_INLINE std::size_t first_death(std::size_t fatal) const {
    // Whole blocks are passed over while the vertical runs that they touch all come later.
    Set touched = hn::Zero(bytes);
    std::size_t i = 0;
    for (; 2 * (i + block) < fatal; i += block) {
      const Set more = hn::Or(touched, hits_of_block(i));
      if (first_of(more, first_) < i + block) break;
      touched = more;
    }
    fatal = std::min(fatal, 2 * first_of(touched, first_) + 1);
    for (; 2 * i < fatal; ++i)
      fatal = std::min(fatal, std::max(2 * i, 2 * first_of(hits_of(i), first_) + 1));
    return fatal;
  }

 private:
  static constexpr std::size_t block = 32;

  HWY_INLINE Set met_by(std::size_t i) const {
    const Set between = hn::Xor(passed_.before(ends_.left[i]), passed_.after(ends_.right[i]));
    return hn::And(between, hn::Or(open_.before(y_.rank[i]), open_.after(y_.rank[i])));
  }

  // The two runs that join a run do not count.
  HWY_INLINE Set hits_of(std::size_t i) const {
    return hn::AndNot(EndingAtY::at(i, first_), met_by(i));
  }

  HWY_INLINE Set hits_of_block(std::size_t start) const {
    Set hits = hn::Zero(bytes);
    const bool joins_none = start + block <= first_ || start > first_ + 8 * set_bytes;
    if (joins_none) {
#pragma GCC unroll 4
      for (std::size_t k = 0; k < block; ++k) hits = hn::Or(hits, met_by(start + k));
    } else {
#pragma GCC unroll 4
      for (std::size_t k = 0; k < block; ++k) hits = hn::Or(hits, hits_of(start + k));
    }
    return hits;
  }

  Sweep<AtX> passed_;
  Sweep<EndingAtY> open_;
  const Ranks& y_;
  const Ends& ends_;
  std::size_t first_;
};

// This and the next are not inlined, so they use the same stack, which then fits the first cache.
HWY_NOINLINE std::array<Ranks, 2> ranks_of(const Corners& corners) {
  const Network sorted(corners);
  return {Ranks(sorted, 0, corners.x_count()), Ranks(sorted, 1, corners.y_count())};
}

// Or the last run, if none touches the path before it.
HWY_NOINLINE std::size_t first_fatal_run(const Corners& corners,
                                         const std::array<Ranks, 2>& ranks) {
  const auto& [x, y] = ranks;
  std::size_t fatal = corners.runs() - 1;
  Slice::Ends ends;
  for (std::size_t i = 0; 2 * i < fatal; ++i) {
    ends.left[i] = std::min(x.rank[i], x.rank[i + 1]);
    ends.right[i] = std::max(x.rank[i], x.rank[i + 1]);
  }
  for (std::size_t first = 0; 2 * first + 1 < fatal; first += 8 * set_bytes)
    fatal = Slice(corners, x, y, ends, first).first_death(fatal);
  return fatal;
}

Outcome solve(const Input& input) {
  assert_valid(input);
  Corners corners(input);
  // Up to here, to test each run against those before it costs less than the sort would.
  constexpr std::size_t short_path = 8;
  for (std::size_t run = 0; run < short_path; run += 2) {
    const bool goes_on = corners.walk(1);
    if (corners.runs() == run + 1 || corners.is_fatal(run)) return corners.death(run);
    if (!goes_on || corners.is_fatal(run + 1)) return corners.death(run + 1);
  }
  corners.hurry();
  corners.walk(max_turns);
  return corners.death(first_fatal_run(corners, ranks_of(corners)));
}

}  // namespace crosscheck::snake::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace crosscheck::snake::tuned {

Solver built_for(std::string name, std::int64_t targets) {
  return {std::move(name), CROSSCHECK_KERNEL_FOR(targets, solve)};
}

Outcome solve(const Input& input) {
  static const auto best = built_for("tuned", supported_targets()).solve;
  return best(input);
}

}  // namespace crosscheck::snake::tuned
#endif
