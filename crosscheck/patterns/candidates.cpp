#include "crosscheck/patterns/candidates.hpp"

#include "crosscheck/text/lists.hpp"

namespace crosscheck::patterns {

double CandidatePool::score(const Entry& entry) const {
  // Memory grows in steps, which say little at a small size.
  const double megabytes = std::max((entry.bytes - least_bytes_) / 1e6 - 1, 0.0);
  return entry.factor * std::max((entry.seconds - least_seconds_) / limits_.cpu_seconds,
                                 0.5 * megabytes / limits_.memory_mb);
}

double CandidatePool::score_at(std::size_t place) const {
  return place < entries_.size() ? score(entries_[place]) : 0;
}

bool CandidatePool::beats(const EdgeCount& edge, double factor, double record) {
  constexpr std::uint64_t least_count = 16;
  return edge.count >= least_count && static_cast<double>(edge.count) * factor > 1.05 * record;
}

bool CandidatePool::is_gain(const Entry& entry, const std::vector<EdgeCount>& edges) {
  least_seconds_ = std::min(least_seconds_, entry.seconds);
  least_bytes_ = std::min(least_bytes_, entry.bytes);
  return score(entry) > 1.02 * score_at(edges.empty() ? 5 : 0) ||
         std::ranges::any_of(edges, [&](const EdgeCount& edge) {
           const auto place = places_.find(edge.edge);
           return beats(edge, entry.factor,
                        place == places_.end() ? 0 : records_[place->second].count);
         });
}

void CandidatePool::add(Entry entry, const std::vector<EdgeCount>& edges) {
  constexpr std::size_t most_entries = 2000;
  for (const EdgeCount& edge : edges) {
    if (!beats(edge, entry.factor, 0)) continue;
    const auto [place, is_new] = places_.emplace(edge.edge, records_.size());
    Record& record = is_new ? records_.emplace_back() : records_[place->second];
    if (beats(edge, entry.factor, record.count))
      record = {static_cast<double>(edge.count) * entry.factor, entry.candidate};
  }
  const auto later = std::ranges::find_if(
      entries_, [&, own = score(entry)](const Entry& other) { return score(other) < own; });
  entries_.insert(later, std::move(entry));
  if (entries_.size() > most_entries) entries_.pop_back();
}

CandidatePool::Entry* CandidatePool::next_to_promote() {
  Entry* best = nullptr;
  for (Entry& entry : entries_) {
    if (!entry.is_promoted && (best == nullptr || score(entry) > score(*best))) best = &entry;
  }
  return best;
}

// An edge that is taken often is the likeliest to be taken far more often.
CandidatePtr CandidatePool::any_good(Choices& choices) const {
  if (records_.empty() || choices.one_in(2))
    return entries_[choices.skewed(0, std::min<std::size_t>(entries_.size() - 1, 100))].candidate;
  const auto any = [&] { return &records_[choices.pick(0, records_.size() - 1)]; };
  return std::ranges::max({any(), any(), any()}, {}, &Record::count)->holder;
}

std::vector<CandidatePtr> CandidatePool::best(std::size_t count) const {
  return mapped(entries_ | std::views::take(count), &Entry::candidate);
}

}  // namespace crosscheck::patterns
