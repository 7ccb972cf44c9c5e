#include "crosscheck/draws/loops.hpp"

#include <algorithm>

namespace crosscheck {
namespace {

struct SiteUse {
  std::int64_t count = 0;
  std::int64_t highest_bound = INT64_MIN;
  std::int64_t highest_value = INT64_MIN;
};

std::map<Site, SiteUse> uses_in(const Draws& draws) {
  std::map<Site, SiteUse> uses;
  for (const Draw& draw : draws) {
    SiteUse& use = uses[draw.site];
    use = {use.count + 1, std::max(use.highest_bound, draw.high),
           std::max(use.highest_value, draw.value)};
  }
  return uses;
}

}  // namespace

Loops::Loops(Draws draws, std::size_t size, std::int64_t step, const Draws& smaller)
    : draws_(std::move(draws)), size_(size), step_(step) {
  std::map<Site, SiteUse> before = uses_in(draws_);
  std::map<Site, SiteUse> after = uses_in(smaller);
  // With several cases in one input, a size governs only its own.
  std::size_t end = size + 1;
  while (end < draws_.size() && draws_[end].site != draws_[size].site) ++end;

  for (std::size_t at = size + 1; at < end; ++at) {
    const Site head = draws_[at].site;
    const std::int64_t lost = before[head].count - after[head].count;
    if (lost <= 0) continue;
    Loop loop{{}, static_cast<std::size_t>(lost)};
    for (std::size_t i = at; i < end; ++i) {
      if (draws_[i].site == head) loop.bounds.push_back(i);
    }
    std::set<Site> members{head};
    for (; at < loop.bounds.back(); ++at) members.insert(draws_[at].site);
    while (at + 1 < end && members.contains(draws_[at + 1].site)) ++at;
    loop.bounds.push_back(at + 1);
    if (loop.records() % loop.records_in_item != 0) loop.records_in_item = 1;
    loops_.push_back(std::move(loop));
  }
  for (std::size_t at = size + 1; at < end; ++at) {
    const Draw& draw = draws_[at];
    const bool is_index =
        draw.is_raw() ? before[draw.site].highest_value <= static_cast<std::int64_t>(items())
                      : after[draw.site].highest_bound < before[draw.site].highest_bound;
    if (is_index) indices_.insert(draw.site);
  }
}

std::size_t Loops::items() const {
  std::size_t most = 0;
  for (const Loop& loop : loops_) most = std::max(most, loop.items());
  return most;
}

// Loops are lined up at their ends, since a tree has an edge for every vertex but the first.
void Loops::mark(Marks& marks, const Loop& loop, Reading reading, std::size_t from_end,
                 std::size_t count) const {
  const std::size_t items = reading == Reading::records ? loop.records() : loop.items();
  for (std::size_t record = 0; record < loop.records(); ++record) {
    const std::size_t item =
        reading == Reading::rows ? record / loop.records_in_item : record % items;
    const std::size_t later = items - 1 - item;
    if (later < from_end || later >= from_end + count) continue;
    std::fill(marks.begin() + loop.bounds[record], marks.begin() + loop.bounds[record + 1], true);
  }
}

Draws Loops::unmarked(const Marks& marks, std::size_t lowered_by) const {
  Draws kept;
  for (std::size_t at = 0; at < draws_.size(); ++at) {
    if (!marks[at]) kept.push_back(draws_[at]);
  }
  kept[size_].value -= step_ * static_cast<std::int64_t>(lowered_by);
  return kept;
}

Draws Loops::renumbered(Draws draws, std::int64_t above, std::int64_t count) const {
  for (std::size_t at = size_ + 1; at < draws.size() && draws[at].site != draws[size_].site; ++at) {
    Draw& draw = draws[at];
    if (indices_.contains(draw.site) && draw.value > above)
      draw.value = std::max(above, draw.value - count);
  }
  return draws;
}

std::vector<Draws> Loops::without(std::size_t first, std::size_t count) const {
  const std::size_t from_end = items() - first - count;
  std::vector<Draws> edits;
  const bool has_grid =
      std::ranges::any_of(loops_, [](const Loop& loop) { return loop.records_in_item > 1; });
  for (const Reading reading : {Reading::rows, Reading::columns, Reading::records}) {
    Marks marks(draws_.size());
    for (const Loop& loop : loops_) mark(marks, loop, reading, from_end, count);
    edits.push_back(unmarked(marks, count));
    if (!has_grid) break;
  }
  // Items may be numbered from 0 or from 1, and the first may have no record.
  for (std::size_t base = 0; base < 3 && !indices_.empty(); ++base) {
    const auto before_them = static_cast<std::int64_t>(first + base) - 1;
    edits.push_back(renumbered(edits.front(), std::max<std::int64_t>(before_them, 0),
                               static_cast<std::int64_t>(count)));
  }
  for (std::size_t chosen = 0; chosen < loops_.size() && loops_.size() > 1; ++chosen) {
    Marks marks(draws_.size());
    for (std::size_t i = 0; i < loops_.size(); ++i)
      mark(marks, loops_[i], Reading::rows, i == chosen ? from_end : 0, count);
    edits.push_back(unmarked(marks, count));
  }
  return edits;
}

}  // namespace crosscheck
