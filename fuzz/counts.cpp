#include "fuzz/counts.hpp"

#include "crosscheck/system/json.hpp"

namespace crosscheck {

FuzzCounts& FuzzCounts::operator+=(const FuzzCounts& other) {
  executions += other.executions;
  valid += other.valid;
  skipped += other.skipped;
  mismatches += other.mismatches;
  sampled += other.sampled;
  for (const auto& [topic, values] : other.facts) {
    for (const auto& [value, count] : values) facts[topic][value] += count;
  }
  return *this;
}

void to_json(Json& json, const FuzzCounts& counts) {
  json = {{"executions", counts.executions}, {"valid", counts.valid},
          {"skipped", counts.skipped},       {"mismatches", counts.mismatches},
          {"sampled", counts.sampled},       {"facts", counts.facts}};
}

void from_json(const Json& json, FuzzCounts& counts) {
  counts = {json.at("executions"), json.at("valid"),   json.at("skipped"),
            json.at("mismatches"), json.at("sampled"), {}};
  json.at("facts").get_to(counts.facts);
}

}  // namespace crosscheck
