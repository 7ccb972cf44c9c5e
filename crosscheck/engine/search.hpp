// The one search loop. It keeps the inputs that its score likes, and proposes edits of them.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <mutex>

#include "crosscheck/engine/task.hpp"

namespace crosscheck {

// Two numbers that a program compared at one place.
struct Operands {
  Hint hint;
  std::uint32_t site;
  bool is_constant;
};

struct Rating {
  // Otherwise it is kept only for a while, for the variety that edits lack.
  bool is_gain = true;
  std::vector<Operands> comparisons = {};
};

// Thread-safe, if the score and the edit are.
class Search {
 public:
  // Nothing for an input that is not worth keeping.
  using Score = std::function<std::optional<Rating>(const Case&)>;

  // With one input kept, it climbs.
  Search(Score score, EditCase edit, std::size_t most_kept = SIZE_MAX)
      : score_(std::move(score)), edit_(std::move(edit)), most_kept_(most_kept) {}

  void offer(const Case& test) {
    constexpr std::size_t most_recent = 64;
    std::optional<Rating> rating = score_(test);
    if (!rating) return;
    const std::scoped_lock lock(mutex_);
    auto& kept = rating->is_gain ? gains_ : recent_;
    kept.push_back(std::make_shared<const Kept>(Kept{test, std::move(rating->comparisons)}));
    if (kept.size() > (rating->is_gain ? most_kept_ : most_recent)) kept.pop_front();
  }

  // An edit of a kept input. Nothing if a few tries gave none.
  std::optional<Case> next(Choices& choices) {
    for (int tries = 0; tries < 20; ++tries) {
      std::unique_lock lock(mutex_);
      if (gains_.empty()) break;
      // The newest have had the fewest edits.
      const std::size_t last = gains_.size() - 1;
      const std::shared_ptr<const Kept> kept =
          !recent_.empty() && choices.one_in(4)
              ? recent_[choices.pick(0, recent_.size() - 1)]
              : gains_[last -
                       (choices.one_in(2) ? choices.skewed(0, last) : choices.pick(0, last))];
      const std::optional<Hint> hint = choices.one_in(3) ? std::nullopt : hint_for(*kept, choices);
      lock.unlock();
      std::optional<Case> edited = edit_(kept->test, hint, choices);
      if (edited && edited->input != kept->test.input) return edited;
    }
    return std::nullopt;
  }

 private:
  struct Kept {
    Case test;
    std::vector<Operands> comparisons;
  };

  // Of a few comparisons, the one that has had the fewest turns. A large constant is the least
  // likely to be met by chance, and an operand that stands in the input is the likeliest to come
  // from there.
  std::optional<Hint> hint_for(const Kept& kept, Choices& choices) {
    if (kept.comparisons.empty()) return std::nullopt;
    std::optional<std::pair<Hint, std::uint32_t>> best;
    double least_cost = 0;
    for (int tries = 0; tries < 12; ++tries) {
      const Operands& one = kept.comparisons[choices.pick(0, kept.comparisons.size() - 1)];
      const bool turns = !one.is_constant && choices.one_in(2);
      const Hint hint = turns ? Hint{one.hint.to, one.hint.from} : one.hint;
      const double cost = (1 + uses_[one.site]) * (one.is_constant ? 1.0 : 4.0) *
                          (hint.to > 100 || hint.to < -100 ? 1 : 4) *
                          (hint.stands_in(kept.test.input) ? 1 : 8);
      if (best && cost >= least_cost) continue;
      best = {hint, one.site};
      least_cost = cost;
    }
    ++uses_[best->second];
    return best->first;
  }

  Score score_;
  EditCase edit_;
  std::size_t most_kept_;
  std::mutex mutex_;
  std::deque<std::shared_ptr<const Kept>> gains_;
  std::deque<std::shared_ptr<const Kept>> recent_;
  // How often each comparison has been used for an edit.
  std::map<std::uint32_t, int> uses_;
};

}  // namespace crosscheck
