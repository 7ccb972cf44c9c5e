// The patterns that have been measured at one level, and which of them are worth more work.
#pragma once

#include <deque>
#include <unordered_map>

#include "crosscheck/patterns/meter.hpp"
#include "crosscheck/patterns/roles.hpp"

namespace crosscheck::patterns {

// A template, with what has been learnt of it.
struct Ground {
  explicit Ground(InputTemplate form) : scaler(std::move(form)), roles(roles_in(scaler)) {}

  Scaler scaler;
  Roles roles;
};

struct Candidate {
  Ground* ground;
  Pattern pattern;
};
using CandidatePtr = std::shared_ptr<const Candidate>;

class CandidatePool {
 public:
  struct Entry {
    CandidatePtr candidate;
    double seconds;
    std::int64_t bytes;
    double factor;
    bool is_promoted = false;
  };

  explicit CandidatePool(Limits limits) : limits_(limits) {}

  // The share of a limit that it would use at full size, if its cost grew no faster than its
  // length. What every input costs is left out.
  double score(const Entry& entry) const;
  // Of the entry at this place from the top, or 0.
  double score_at(std::size_t place) const;
  std::size_t size() const { return entries_.size(); }
  bool empty() const { return entries_.empty(); }

  // Whether it is among the best, or takes some edge more often than any before.
  bool is_gain(const Entry& entry, const std::vector<EdgeCount>& edges);
  void add(Entry entry, const std::vector<EdgeCount>& edges);

  // The best that has not gone up a level yet. Null if there is none.
  Entry* next_to_promote();
  CandidatePtr any_good(Choices& choices) const;
  std::vector<CandidatePtr> best(std::size_t count) const;

 private:
  struct Record {
    double count = 0;
    CandidatePtr holder;
  };

  static bool beats(const EdgeCount& edge, double factor, double record);

  Limits limits_;
  double least_seconds_ = 1e9;
  std::int64_t least_bytes_ = INT64_MAX;
  // The best first.
  std::deque<Entry> entries_;
  // For each edge, with counts as they would be at full size.
  std::unordered_map<std::uint64_t, std::size_t> places_;
  std::vector<Record> records_;
};

}  // namespace crosscheck::patterns
