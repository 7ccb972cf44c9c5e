// An input that may become a test, or is one, with all that is known of it.
#pragma once

#include <bit>

#include "crosscheck/engine/task.hpp"

namespace crosscheck::suite {

// How far one input's values of a field go. For a word, they are lengths.
struct Extent {
  // Two fields may have one name.
  std::string key, name;
  // Nothing where the format has no limit of its own.
  std::optional<long double> low, high;
  long double least, greatest;

  bool reaches(bool is_high) const {
    return is_high ? high && greatest >= *high : low && least <= *low;
  }
};

// What a fault did on an input.
enum class Fate : std::uint8_t { untried, survived, killed, too_slow };

inline bool is_kill(Fate fate) { return fate >= Fate::killed; }

// A right solution's run, in the build that holds its mutants.
struct Baseline {
  enum class State : std::uint8_t { not_run, right, wrong, too_long };

  State state = State::not_run;
  std::vector<std::int64_t> hits = {};
  std::int64_t steps = 0;
  std::size_t output_hash = 0;
  double work = 0;

  bool is_right() const { return state == State::right; }
};

// 0 for a site that is never reached, and one more for each factor of four.
inline std::size_t depth_of(std::int64_t hits) {
  return (std::bit_width(static_cast<std::uint64_t>(hits)) + 1) / 2;
}

enum class Scale : std::uint8_t { small, medium, large };

// How a short input is made. The first three change an earlier one.
enum class Way : std::uint8_t { edit, remix, dictionary, pattern, tiny, growing };

struct Candidate {
  Case test;
  Scale scale = Scale::small;
  std::optional<std::size_t> stored = {};
  bool is_slowest = false;
  std::optional<Way> way = {};
  std::vector<Extent> extents = {};
  // For each mutated program, and for each fault.
  std::vector<Baseline> baselines = {};
  std::vector<Fate> fates = {};
  // Once all the right solutions have run on it.
  std::optional<bool> is_agreed = {};

  bool is_usable() const {
    return test.answer && test.answer->text && is_agreed != false &&
           std::ranges::none_of(
               baselines, [](const Baseline& one) { return one.state == Baseline::State::wrong; });
  }
  // Each with whether it is the high end.
  std::vector<std::pair<const Extent*, bool>> ends_reached() const {
    std::vector<std::pair<const Extent*, bool>> ends;
    for (const Extent& extent : extents) {
      for (const bool is_high : {false, true}) {
        if (extent.reaches(is_high)) ends.emplace_back(&extent, is_high);
      }
    }
    return ends;
  }
  bool reaches(const std::pair<std::string, bool>& end) const {
    return std::ranges::any_of(extents, [&](const Extent& one) {
      return one.key == end.first && one.reaches(end.second);
    });
  }
};

// A field's key, and whether it is the high end.
using BoundEnd = std::pair<std::string, bool>;
using Candidates = std::vector<Candidate*>;

}  // namespace crosscheck::suite
