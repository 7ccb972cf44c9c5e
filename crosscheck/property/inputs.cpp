#include "crosscheck/property/inputs.hpp"

#include <algorithm>
#include <cmath>

#include "crosscheck/linked/task.hpp"

namespace crosscheck {
namespace {

using SharedProblem = std::shared_ptr<const Problem>;

// RapidCheck starts again from the first candidate after each success, which takes long on an input
// that must stay large. So shrinking ends after this many bytes of candidates, some ten seconds.
constexpr std::int64_t shrinking_budget = 100'000'000;

rc::Shrinkable<AnyInput> shrinkable(const SharedProblem& problem, AnyInput input,
                                    std::int64_t budget);

// What the shrinker tries on one input when every try passes. The shrinker calls back, and
// RapidCheck pulls, so each refill runs it anew for twice as many.
class Candidates {
 public:
  Candidates(SharedProblem problem, std::string text, std::int64_t budget)
      : problem_(std::move(problem)), text_(std::move(text)), budget_(budget) {}

  rc::Maybe<rc::Shrinkable<AnyInput>> operator()() {
    if (next_ >= texts_.size() && budget_ > 0) refill();
    if (next_ >= texts_.size()) return rc::Nothing;
    return shrinkable(problem_, problem_->parse(texts_[next_++]), budget_);
  }

 private:
  void refill() {
    const std::size_t wanted = 2 * texts_.size() + 1;
    const auto keep = [&](const std::string& text) {
      texts_.push_back(text);
      budget_ -= std::ssize(text_);
      return false;
    };
    texts_.clear();
    shrunk(*problem_, text_, keep, [&] { return texts_.size() == wanted; });
  }

  SharedProblem problem_;
  std::string text_;
  std::int64_t budget_;
  std::vector<std::string> texts_;
  std::size_t next_ = 0;
};

rc::Shrinkable<AnyInput> shrinkable(const SharedProblem& problem, AnyInput input,
                                    std::int64_t budget) {
  const auto shared = std::make_shared<const AnyInput>(std::move(input));
  return rc::shrinkable::lambda(
      [shared] { return *shared; },
      [=] { return rc::makeSeq<Candidates>(problem, problem->write(*shared), budget); });
}

}  // namespace

rc::Gen<AnyInput> any_inputs(std::shared_ptr<const Problem> problem, int least, int most) {
  most = std::clamp(most, 1, problem->max_size);
  least = std::clamp(least, 1, most);
  return [problem = std::move(problem), least, most](rc::Random random, int size) {
    const double progress = std::clamp(static_cast<double>(size) / rc::kNominalSize, 0.0, 1.0);
    const auto range = static_cast<int>(std::lround(std::pow(most - least + 1, progress)));
    Random choices(random.next());
    const int records = choices.skewed(least, least + range - 1);
    return shrinkable(problem, problem->generate(choices, records), shrinking_budget);
  };
}

}  // namespace crosscheck
