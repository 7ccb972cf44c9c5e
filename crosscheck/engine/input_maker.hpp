#pragma once

#include "crosscheck/engine/task.hpp"

namespace crosscheck {

// From the smallest inputs to the largest, and then the maker's own: a generator's natural inputs,
// or edits.
enum class Stage : std::uint8_t { tiny, growing, largest, own };

struct InputRequest {
  Stage stage;
  // For the first two stages: no size is more than this above its least.
  std::int64_t size = 0;
  // How many the stage has been asked for before.
  std::int64_t index = 0;
  // For a maker that has several.
  std::size_t generator = 0;
};

// Whatever makes inputs: a user's generators, a validator, or a compiled problem. Given the same
// requests and choices in the same order, it makes the same inputs. Thread-safe.
class InputMaker {
 public:
  virtual ~InputMaker() = default;

  virtual std::vector<Source> sources(std::uint64_t seed) = 0;
  // A valid input, or nothing if this try gave none.
  virtual std::optional<Case> make(const InputRequest& request, Choices& choices) = 0;
  // As a task's `edit`.
  virtual std::optional<Case> edit(const Case& test, const std::optional<Hint>& hint,
                                   Choices& choices) = 0;

 protected:
  // One stage as a source. Its sizes climb to `reach` as it goes.
  Source source_for(Stage stage, const std::string& name, double share, std::uint64_t seed,
                    std::int64_t reach, std::size_t generator = 0) {
    const auto at = [=, this](std::size_t number) {
      Random random(seed, name, number);
      const auto index = static_cast<std::int64_t>(number);
      const std::int64_t most =
          std::min(8 + 4 * index, random.one_in(8) ? reach : std::min<std::int64_t>(reach, 300));
      const std::int64_t size = stage == Stage::tiny
                                    ? random.pick(1, std::min<std::int64_t>(2 + index / 20, 8))
                                    : random.skewed(std::min<std::int64_t>(4, most), most);
      return make({stage, size, index, generator}, random);
    };
    return {name, Source::Kind::generated,
            at,   share,
            0.2,  stage == Stage::tiny ? 0 : stage == Stage::largest ? 0.03 : 0.015};
  }
};

}  // namespace crosscheck
