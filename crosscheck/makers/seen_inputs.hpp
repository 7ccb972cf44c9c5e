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
  std::size_t size_at(double share) const {
    std::uint64_t passed = 0;
    for (const auto& [size, count] : sizes) {
      passed += count;
      if (static_cast<double>(passed) >= share * static_cast<double>(distinct)) return size;
    }
    return 0;
  }
};

// Thread-safe.
class SeenInputs {
 public:
  void add(const std::string& input) {
    // Memory must not creep up over a night.
    constexpr std::size_t most_remembered = 1'000'000;
    const std::size_t hash = std::hash<std::string>{}(input);
    const std::scoped_lock lock(mutex_);
    ++counts_.total;
    if (hashes_.contains(hash)) return;
    counts_.is_exact = hashes_.size() < most_remembered;
    if (!counts_.is_exact) return;
    hashes_.insert(hash);
    ++counts_.distinct;
    ++counts_.sizes[input.size()];
  }

  bool has(const std::string& input) const {
    const std::size_t hash = std::hash<std::string>{}(input);
    const std::scoped_lock lock(mutex_);
    return hashes_.contains(hash);
  }

  InputCounts counts() const {
    const std::scoped_lock lock(mutex_);
    return counts_;
  }

 private:
  mutable std::mutex mutex_;
  std::unordered_set<std::size_t> hashes_;
  InputCounts counts_;
};

}  // namespace crosscheck
