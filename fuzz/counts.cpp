#include "fuzz/counts.hpp"

#include "crosscheck/system/json.hpp"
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
  if (!std::filesystem::exists(file)) return {};
  const Json json = Json::parse(read_file(file));
  FuzzCounts counts = json;
  counts.peak_mb = json.at("peak_mb");
  return counts;
}

void to_json(Json& json, const FuzzCounts& counts) {
  json = {{"executions", counts.executions},
          {"valid", counts.valid},
          {"skipped", counts.skipped},
          {"mismatches", counts.mismatches},
          {"sampled", counts.sampled},
          {"facts", counts.facts},
          {"by_plain_solver", counts.by_plain_solver}};
}

void from_json(const Json& json, FuzzCounts& counts) {
  counts = {json.at("executions"), json.at("valid"),   json.at("skipped"),
            json.at("mismatches"), json.at("sampled"), {}};
  json.at("facts").get_to(counts.facts);
  counts.by_plain_solver = json.at("by_plain_solver");
}

}  // namespace crosscheck
