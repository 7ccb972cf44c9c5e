#include "crosscheck/engine/search.hpp"

namespace crosscheck {

void Search::offer(const Case& test) {
  constexpr std::size_t most_recent = 64;
  std::optional<Rating> rating = score_(test);
  if (!rating) return;
  const std::scoped_lock lock(mutex_);
  auto& kept = rating->is_gain ? gains_ : recent_;
  kept.push_back(std::make_shared<const Kept>(Kept{test, std::move(rating->comparisons)}));
  if (kept.size() > (rating->is_gain ? most_kept_ : most_recent)) kept.pop_front();
}

// Of a few comparisons, the one that has had the fewest turns. A large constant is the least likely
// to be met by chance, and an operand that stands in the input is the likeliest to come from there.
std::optional<Hint> Search::hint_for(const Kept& kept, Choices& choices) {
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

std::optional<Case> Search::next(Choices& choices) {
  for (int tries = 0; tries < 20; ++tries) {
    std::unique_lock lock(mutex_);
    if (gains_.empty()) break;
    // The newest have had the fewest edits.
    const std::size_t last = gains_.size() - 1;
    const std::shared_ptr<const Kept> kept =
        !recent_.empty() && choices.one_in(4)
            ? recent_[choices.pick(0, recent_.size() - 1)]
            : gains_[last - (choices.one_in(2) ? choices.skewed(0, last) : choices.pick(0, last))];
    const std::optional<Hint> hint = choices.one_in(3) ? std::nullopt : hint_for(*kept, choices);
    lock.unlock();
    std::optional<Case> edited = edit_(kept->test, hint, choices);
    if (edited && edited->input != kept->test.input) return edited;
  }
  return std::nullopt;
}

}  // namespace crosscheck
