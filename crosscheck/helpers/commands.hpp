// The lists of arguments with which a generator can be run. A script's seed chooses among them.
#pragma once

#include <cstdint>

#include "crosscheck/system/process.hpp"

namespace crosscheck {

class Commands {
 public:
  explicit Commands(std::vector<Words> commands) : commands_(std::move(commands)) {}

  // `gen 1000 50` suggests `gen 3 3`. Those for which `works` holds are added.
  void add_smaller(const std::function<bool(const Words&)>& works);
  // Whether it can print what no stored test holds, even if its draws are not ours.
  bool has_variety() const { return has_smaller_ || takes_seed(); }
  bool takes_seed() const;
  // The usual way, which a warm host serves best.
  bool is_seed_alone() const;

  Words arguments_for(std::int64_t seed) const;
  // A seed near this one, whose command has no number above `size`, or else the least numbers.
  std::int64_t aimed(std::int64_t seed, std::int64_t size) const;

 private:
  std::vector<Words> commands_;
  // They are then in the order of their largest numbers.
  bool has_smaller_ = false;
};

Words with_seed(Words arguments, const std::string& seed);

}  // namespace crosscheck
