// The lists of arguments with which a generator can be run. A script's seed chooses among them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <set>

#include "crosscheck/spec/problem_spec.hpp"
#include "crosscheck/system/process.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {

inline Words with_seed(Words arguments, const std::string& seed) {
  for (std::string& word : arguments) word = replaced(word, seed_mark, seed);
  return arguments;
}

class Commands {
 public:
  explicit Commands(std::vector<Words> commands) : commands_(std::move(commands)) {}

  // `gen 1000 50` suggests `gen 3 3`. Those for which `works` holds are added.
  void add_smaller(const std::function<bool(const Words&)>& works) {
    constexpr std::size_t most_for_each_cap = 4;
    std::set<Words> tried(commands_.begin(), commands_.end());
    const std::vector<Words> given = commands_;
    const std::size_t stride = (given.size() + most_for_each_cap - 1) / most_for_each_cap;
    for (const int cap : {1, 2, 3, 4, 6, 10, 25, 100}) {
      for (std::size_t i = cap % stride; i < given.size(); i += stride) {
        const Words smaller = capped(given[i], cap);
        if (tried.insert(smaller).second && works(smaller)) commands_.push_back(smaller);
      }
    }
    has_smaller_ = commands_.size() > given.size();
    std::ranges::sort(commands_, {}, [](const Words& command) {
      return std::pair(largest_size_in(command), command);
    });
  }

  // For a generator that cannot cope with a seed: it gets one of these in its place.
  void use_sizes(std::int64_t least, std::int64_t most) { sizes_ = {least, most}; }
  const std::optional<std::pair<std::int64_t, std::int64_t>>& sizes() const { return sizes_; }
  // The number that stands for the seed's mark.
  std::int64_t number_for(std::int64_t seed) const {
    return sizes_ ? sizes_->first + rank_of(seed) : seed;
  }
  Commands without_seed() const {
    std::vector<Words> commands = commands_;
    for (Words& command : commands) std::erase(command, seed_mark);
    return Commands(commands);
  }

  // Whether it can print what no stored test holds, even if its draws are not ours.
  bool has_variety() const { return has_smaller_ || takes_seed(); }
  bool takes_seed() const {
    return std::ranges::any_of(
        commands_, [](const Words& command) { return with_seed(command, "") != command; });
  }

  // The usual way, which a warm host serves best.
  bool is_seed_alone() const { return commands_ == std::vector<Words>{{seed_mark}}; }

  Words arguments_for(std::int64_t seed) const {
    return with_seed(commands_.at(seed % commands_.size()), std::to_string(number_for(seed)));
  }

  // A seed near this one, whose command has no number above `size`, or else the least numbers.
  std::int64_t aimed(std::int64_t seed, std::int64_t size) const {
    if (sizes_) return seed - rank_of(seed) + rank_of(seed) % (size + 1);
    if (!has_smaller_) return seed;
    const long double most = std::max<long double>(size, largest_size_in(commands_.front()));
    const std::int64_t allowed = std::ranges::count_if(
        commands_, [&](const Words& command) { return largest_size_in(command) <= most; });
    const std::int64_t index = seed % std::ssize(commands_);
    return seed - index + index % allowed;
  }

 private:
  // The seed 1 has the least size.
  std::int64_t rank_of(std::int64_t seed) const {
    const auto [least, most] = sizes_.value();
    return std::abs(seed - 1) % (most - least + 1);
  }

  // Of "1000", "1e3" or "n=1000". Anything else has 0.
  static long double size_in(const std::string& word) {
    return number_in(std::string_view(word).substr(word.find('=') + 1)).value_or(0);
  }

  static long double largest_size_in(const Words& command) {
    long double largest = 0;
    for (const std::string& word : command) largest = std::max(largest, size_in(word));
    return largest;
  }

  static Words capped(Words command, int cap) {
    for (std::string& word : command) {
      if (size_in(word) > cap) word = word.substr(0, word.find('=') + 1) + std::to_string(cap);
    }
    return command;
  }

  std::vector<Words> commands_;
  // They are then in the order of their largest numbers.
  bool has_smaller_ = false;
  std::optional<std::pair<std::int64_t, std::int64_t>> sizes_;
};

}  // namespace crosscheck
