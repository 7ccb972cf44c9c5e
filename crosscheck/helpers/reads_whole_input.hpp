#pragma once

#include "crosscheck/helpers/helper.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

// How much of an input the reference reads. With no validator, this is the best sign that an edited
// input still has the format: the reference should want no more of it, and no less.
class ReadsWholeInput {
 public:
  // `original` is known to be valid.
  ReadsWholeInput(const Helper& reference, const std::string& original) : reference_(reference) {
    const HelperRun plain = run(original);
    prints_ = !trimmed(plain.output).empty();
    usual_reach_ = reach_on(original, plain.output);
    ignores_more_ = run(original + more_words).output == plain.output;
  }

  // Whether it reads this input as far as it read the original, and runs clean on it.
  bool is_met_by(const std::string& input) const {
    return is_read_as_far(input) &&
           (reference_.program().command({RunMode::Start::fresh, true}) == nullptr ||
            run(input, true).trouble().empty());
  }

  bool is_read_as_far(const std::string& input) const {
    const HelperRun plain = run(input);
    if (!plain.ok() || (prints_ && trimmed(plain.output).empty())) return false;
    // A reference that may stop as soon as it knows the answer need not do so on every input.
    if (usual_reach_ == Reach::last_word || usual_reach_ == Reach::stops_short) {
      const Reach reach = reach_on(input, plain.output);
      if (reach != usual_reach_ && reach != Reach::last_word) return false;
    }
    // One that reads everything at once gives away only that it wanted more.
    if (usual_reach_ == Reach::beyond || usual_reach_ == Reach::unknown) {
      if (ignores_more_ && run(input + more_words).output != plain.output) return false;
    }
    return true;
  }

 private:
  static constexpr const char* more_words = "1 2 1 2\n1 2 1 2\n";

  enum class Reach : std::uint8_t { stops_short, last_word, beyond, unknown };

  HelperRun run(const std::string& input, bool sanitized = false) const {
    return reference_.run({input}, reference_.quickest(sanitized), reference_.most_seconds());
  }

  // Every language reads ahead into a buffer. So more blanks than that holds are put before the
  // last word and after it, and where the reference leaves off then shows what it asked for.
  Reach reach_on(const std::string& input, const std::string& output) const {
    constexpr std::size_t padding = 70'000;
    const std::size_t last = input.find_last_of(" \n", input.find_last_not_of(" \n")) + 1;
    const std::string padded =
        std::string(input).insert(last, padding, ' ') + std::string(padding, '\n');
    const HelperRun probe = run(padded);
    if (!probe.ok() || probe.output != output) return Reach::unknown;
    if (probe.input_read <= last + padding) return Reach::stops_short;
    return probe.input_read < padded.size() ? Reach::last_word : Reach::beyond;
  }

  const Helper& reference_;
  Reach usual_reach_;
  bool prints_;
  bool ignores_more_;
};

}  // namespace crosscheck
