#include "crosscheck/makers/seen_inputs.hpp"

namespace crosscheck {

std::size_t InputCounts::size_at(double share) const {
  std::uint64_t passed = 0;
  for (const auto& [size, count] : sizes) {
    passed += count;
    if (static_cast<double>(passed) >= share * static_cast<double>(distinct)) return size;
  }
  return 0;
}

void SeenInputs::add(const std::string& input) {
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

bool SeenInputs::has(const std::string& input) const {
  const std::size_t hash = std::hash<std::string>{}(input);
  const std::scoped_lock lock(mutex_);
  return hashes_.contains(hash);
}

InputCounts SeenInputs::counts() const {
  const std::scoped_lock lock(mutex_);
  return counts_;
}

}  // namespace crosscheck
