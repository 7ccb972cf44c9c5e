// What a fuzz target has done so far. It keeps this in a file for whoever started it.
#pragma once

#include <cstdint>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>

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

  FuzzCounts& operator+=(const FuzzCounts& other);
};

void to_json(nlohmann::ordered_json& json, const FuzzCounts& counts);
void from_json(const nlohmann::ordered_json& json, FuzzCounts& counts);

}  // namespace crosscheck
