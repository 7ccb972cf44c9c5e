#include "fuzz/counts.hpp"

#include "crosscheck/system/usage.hpp"

namespace crosscheck {

void FuzzCounts::add_facts(const std::vector<Fact>& sample) {
  ++sampled;
  for (const Fact& fact : sample) ++facts[fact.topic][fact.value];
}

FuzzCounts& FuzzCounts::operator+=(const FuzzCounts& other) {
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

void save_counts(const FuzzCounts& counts, const Path& file) {
  Json json = counts;
  json["peak_mb"] = own_peak_bytes() >> 20;
  write_file(file, json_text(json));
}

FuzzCounts load_counts(const Path& file) {
  if (!fs::exists(file)) return {};
  const Json json = Json::parse(read_file(file));
  FuzzCounts counts = json;
  counts.peak_mb = json.at("peak_mb");
  return counts;
}

}  // namespace crosscheck
