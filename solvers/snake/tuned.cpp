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
// Only a bound: with SVE, the CPU says how many lanes there are.
constexpr std::size_t most_lanes = hn::MaxLanes(bytes);
// One bit for each of a slice of the vertical runs.
using Set = hn::Vec<decltype(bytes)>;

// `pattern` as a set, with its lowest bit on vertical run `corner - 1`.
template <int pattern>
HWY_INLINE Set placed(std::size_t corner, std::size_t slice) {
  constexpr std::size_t all_bytes = max_corners / 8;
  // The pattern at each of eight shifts, amid zeros. Where the load starts does the rest.
  static constexpr auto rows = [] {
    std::array<std::array<std::uint8_t, 2 * all_bytes>, 8> rows{};
    for (int shift = 0; shift < 8; ++shift) {
      rows[shift][all_bytes - 1] = (pattern << shift) % 256;
      rows[shift][all_bytes] = (pattern << shift) / 256;
    }
    return rows;
  }();
  const std::size_t bit = corner + 7;
  return hn::LoadU(bytes, &rows[bit % 8][all_bytes - bit / 8 + slice / 8]);
}

// Corner i gives vertical run i - 1 its x, and runs i - 1 and i their shared y.
constexpr int at_x = 0b01;
constexpr int ending_at_y = 0b11;

// The sets that a line has as it crosses the board, if each corner toggles its runs.
template <int pattern>
class Sweep {
 public:
  Sweep(const Ranking& ranking, std::size_t slice) {
    Set set = hn::Zero(bytes);
    hn::Store(set, bytes, &sets_[0]);
    for (std::size_t i = 0, count = ranking.count; i < count; ++i) {
      const std::size_t corner = ranking.order[i];
      set = hn::Xor(set, placed<pattern>(corner, slice));
      hn::Store(set, bytes, &sets_[(ranking.rank[corner] + 1) * most_lanes]);
    }
  }

  Set before(std::size_t rank) const { return hn::Load(bytes, &sets_[rank * most_lanes]); }
  Set after(std::size_t rank) const { return before(rank + 1); }

 private:
  alignas(most_lanes) std::array<std::uint8_t, (max_corners + 1) * most_lanes> sets_;
};

HWY_INLINE std::size_t first_of(Set set) {
  std::array<std::uint8_t, most_lanes> bits;
  hn::StoreU(set, bytes, bits.data());
  const std::size_t lane = hn::FindFirstTrue(bytes, hn::Ne(set, hn::Zero(bytes)));
  return 8 * lane + std::countr_zero(bits[lane]);
}

// The vertical runs of a slice that come before run `fatal`.
HWY_INLINE Set earlier_than(std::size_t fatal, std::size_t slice) {
  const std::size_t count = std::max(fatal / 2, slice) - slice;
  const Set last_byte =
      hn::IfThenElseZero(hn::FirstN(bytes, count / 8 + 1), hn::Set(bytes, (1 << count % 8) - 1));
  return hn::Or(hn::VecFromMask(bytes, hn::FirstN(bytes, count / 8)), last_byte);
}

Outcome solve(const Input& input) {
  assert_valid(input);
  const Corners corners(input);
  const Ranking x(corners.x);
  const Ranking y(corners.y);
  std::size_t fatal = corners.last_run;
  // The later of two runs that touch is the one that dies.
  for (std::size_t slice = 0; 2 * slice + 1 < fatal; slice += 8 * hn::Lanes(bytes)) {
    const Sweep<at_x> passed(x, slice);
    const Sweep<ending_at_y> open(y, slice);
    // Hits after the death would change nothing, but their branch is hard to predict.
    Set alive = earlier_than(fatal, slice);
    for (std::size_t i = 0; 2 * i < fatal; ++i) {
      const auto [left, right] = std::minmax(x.rank[i], x.rank[i + 1]);
      const Set between = hn::Xor(passed.before(left), passed.after(right));
      const Set spanning = hn::Or(open.before(y.rank[i]), open.after(y.rank[i]));
      // The two runs that join this one do not count.
      const Set hits =
          hn::AndNot(placed<ending_at_y>(i, slice), hn::And(hn::And(between, spanning), alive));
      if (hn::AllTrue(bytes, hn::Eq(hits, hn::Zero(bytes)))) continue;
      fatal = std::max(2 * i, 2 * (slice + first_of(hits)) + 1);
      alive = earlier_than(fatal, slice);
    }
  }
  return corners.death(input, fatal);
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
