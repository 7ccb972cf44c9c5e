#include "crosscheck/shrink/shrink.hpp"

#include <algorithm>
#include <array>

#include "crosscheck/shrink/passes.hpp"
#include "crosscheck/system/clock.hpp"

namespace crosscheck {
namespace {

class Shrinker {
 public:
  Shrinker(const Smallest& smallest, const ShrinkPlan& plan) : smallest_(smallest), plan_(plan) {}

  void run() {
    for (int vain = 0; plan_.offer_new && vain < 60 && !smallest_.is_over(); ++vain) {
      before_ = size();
      offer_new(vain);
      if (size() < before_) vain = 0;
    }
    do {
      before_ = size();
      round();
    } while (has_shrunk() && !smallest_.is_over());
  }

 private:
  std::size_t size() const { return smallest_.size(); }
  // Only fewer bytes earn another round. On a long text, only a good many do.
  bool has_shrunk() const { return size() + before_ / 50 < before_; }
  bool is_stuck() const { return !has_shrunk() && !smallest_.is_over(); }

  template <typename Pass, typename... More>
  void if_stuck(const Pass& pass, More... more) {
    for (Editable* form : plan_.forms) {
      if (is_stuck()) pass(*form, smallest_, more...);
    }
  }

  // The cheap passes come first, and each of the others waits until those are stuck.
  void round() {
    const bool is_short = size() < 2000;
    for (Editable* form : plan_.forms) form->begin_round();
    if_stuck([&](Editable& form, const Smallest&) {
      // A problem's own moves take many runs, so few records should be left for them.
      cut_items(form, smallest_, is_short ? INT32_MAX : plan_.reshape ? 256 : 8);
      if (plan_.reshape) plan_.reshape();
      lower_groups(form, smallest_);
      if (size() < 400 || !has_shrunk()) lower_each(form, smallest_);
    });
    for (const int count : {2, 3, 4}) if_stuck(cut_runs, count);
    if_stuck(lower_pairs);
    if_stuck([](Editable& form, const Smallest&) { form.offer_own_edits(); });
    try_luck();
    if (plan_.is_thorough && !is_short) if_stuck(cut_items, INT32_MAX);
  }

  void offer_new(int attempt) {
    constexpr std::array<std::size_t, 4> limits{5, 30, 5, 100};
    const auto most = static_cast<std::int64_t>(
        std::clamp<std::size_t>(size() / 2, 1, limits[attempt % limits.size()]));
    plan_.offer_new(random_.pick(1, most), random_);
  }

  // It stops sooner if the programs are slow to start, though later where a little luck would make
  // the input readable.
  void try_luck() {
    const double most_seconds = size() > readable_bytes && size() < 2 * readable_bytes ? 10 : 3;
    const int attempts = !plan_.is_thorough                               ? 200
                         : size() > readable_bytes || plan_.forms.empty() ? 5000
                                                                          : 800;
    const Stopwatch in_vain;
    for (int i = 0; i < attempts && is_stuck() && in_vain.seconds() < most_seconds; ++i) {
      if (plan_.offer_new &&
          (i % 3 == 0 || plan_.forms.empty() || plan_.forms.front()->places() == 0))
        offer_new(i);
      else if (!plan_.forms.empty())
        plan_.forms.front()->offer_random_edit(random_);
    }
  }

  const Smallest& smallest_;
  const ShrinkPlan& plan_;
  Random random_{0};
  // The size at the start of this round.
  std::size_t before_ = 0;
};

}  // namespace

void shrink(const Smallest& smallest, const ShrinkPlan& plan) { Shrinker(smallest, plan).run(); }

}  // namespace crosscheck
