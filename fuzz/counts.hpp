// What a fuzz target has done so far. It keeps this in a file for whoever started it.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "crosscheck/problem/parts.hpp"
#include "crosscheck/system/files.hpp"
#include "crosscheck/system/json.hpp"
#include "crosscheck/system/usage.hpp"

namespace crosscheck {

struct FuzzCounts {
  std::uint64_t executions = 0;
  // Those that the reader accepted and the reference finished.
  std::uint64_t valid = 0;
  // Those that the reference could not finish.
  std::uint64_t skipped = 0;
  std::uint64_t mismatches = 0;
  // The valid inputs that `facts` was counted on.
  std::uint64_t sampled = 0;
  // Topic, value, count.
  std::map<std::string, std::map<std::string, std::uint64_t>> facts;
  // The valid inputs that a plain solver judged in the reference's place.
  std::uint64_t by_plain_solver = 0;
  // Of the largest process. It is not part of the stored counts.
  int peak_mb = 0;

  void add_facts(const std::vector<Fact>& sample) {
    ++sampled;
    for (const Fact& fact : sample) ++facts[fact.topic][fact.value];
  }

  FuzzCounts& operator+=(const FuzzCounts& other) {
    executions += other.executions;
    valid += other.valid;
    skipped += other.skipped;
    mismatches += other.mismatches;
    sampled += other.sampled;
    by_plain_solver += other.by_plain_solver;
    peak_mb = std::max(peak_mb, other.peak_mb);
    for (const auto& [topic, values] : other.facts) {
      for (const auto& [value, count] : values) facts[topic][value] += count;
    }
    return *this;
  }
};

CROSSCHECK_JSON_FIELDS(FuzzCounts, executions, valid, skipped, mismatches, sampled, facts,
                       by_plain_solver)

// A worker saves its own, with its peak memory. A missing file holds no counts.
inline void save_counts(const FuzzCounts& counts, const Path& file) {
  Json json = counts;
  json["peak_mb"] = own_peak_bytes() >> 20;
  write_file(file, json_text(json));
}

inline FuzzCounts load_counts(const Path& file) {
  if (!fs::exists(file)) return {};
  const Json json = Json::parse(read_file(file));
  FuzzCounts counts = json;
  counts.peak_mb = json.at("peak_mb");
  return counts;
}

}  // namespace crosscheck
