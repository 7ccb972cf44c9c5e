// How many different inputs there were, and how long.
#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <unordered_set>

namespace crosscheck {

struct InputCounts {
  std::uint64_t total = 0;
  std::uint64_t distinct = 0;
  // False once there were too many to remember. `distinct` is then the least that there were.
  bool is_exact = true;
  // Bytes, and the number of distinct inputs that have so many.
  std::map<std::size_t, std::uint64_t> sizes = {};

  // The size that this share of them does not pass. 0 if there are none.
  std::size_t size_at(double share) const;
};

// Thread-safe.
class SeenInputs {
 public:
  void add(const std::string& input);
  bool has(const std::string& input) const;
  InputCounts counts() const;

 private:
  mutable std::mutex mutex_;
  std::unordered_set<std::size_t> hashes_;
  InputCounts counts_;
};

}  // namespace crosscheck
