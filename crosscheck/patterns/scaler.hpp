// Writes patterns out at a few sizes, up to the largest that is valid.
#pragma once

#include <map>
#include <memory>

#include "crosscheck/patterns/pattern.hpp"
#include "crosscheck/system/background.hpp"

namespace crosscheck::patterns {

// Of about 300, 8,000 and 80,000 values, and then as many as can be.
enum class Level : std::uint8_t { small, medium, large, full };
inline constexpr std::array all_levels{Level::small, Level::medium, Level::large, Level::full};
inline std::size_t index_of(Level level) { return static_cast<std::size_t>(level); }

// A slot with more values than this is not the kind of a query.
inline constexpr std::int64_t most_choices = 6;

struct Written {
  std::string text;
  std::vector<SlotUse> uses;
  double scale;
  // So many times as many values would be there at full size.
  double factor = 1;
  // It is short, and no size in it comes near its limit.
  bool is_cut_short = false;
};

// Thread-safe.
class Scaler {
 public:
  explicit Scaler(InputTemplate form);

  const InputTemplate& form() const { return form_; }
  // Of a plain input of middling size.
  const std::vector<SlotUse>& uses() const { return uses_; }

  // Nothing if the template cannot make that a valid input.
  std::optional<Written> at(const Pattern& pattern, Level level);
  std::optional<Written> at(const Pattern& pattern, double scale);

 private:
  // What is known of the inputs with one choice of sizes.
  struct Ladder {
    // A scale, and the logarithm of the number of values there.
    std::vector<std::pair<double, double>> steps;
    // The greatest scale at which an input would not be too long, and the greatest that was valid.
    double top = 1;
    double valid = 0;
    int searches = 0;

    double values_at(double scale) const;
    double scale_for(double values) const;
  };

  Ladder ladder_for(const Pattern& pattern);
  Draft survey(const Pattern& pattern, double scale, std::int64_t most_values);
  std::optional<Written> within_most_bytes(const Pattern& pattern, const Ladder& ladder);
  std::optional<Written> at_full_size(const Pattern& pattern);

  InputTemplate form_;
  std::vector<SlotUse> uses_;
  std::mutex mutex_;
  std::map<std::vector<Size>, Ladder> ladders_;
  std::map<std::pair<std::vector<Size>, double>, std::vector<SlotUse>> surveys_;
};

}  // namespace crosscheck::patterns
