#include "crosscheck/patterns/growth.hpp"

#include <cmath>
#include <map>

#include "crosscheck/text/lists.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck::patterns {
namespace {

// Longer runs add nothing but a wait.
constexpr double long_seconds = 0.25;

// The first size that is among the large ones, and that some list is as long as.
std::optional<std::size_t> main_size(const std::vector<Slot>& slots,
                                     const std::vector<SlotUse>& uses) {
  const std::int64_t values = sum_of(uses, &SlotUse::values);
  std::vector<std::size_t> sizes = indices_of(slots);
  std::erase_if(sizes, [&](std::size_t slot) {
    return !slots[slot].is_size() || uses[slot].greatest < 4 || uses[slot].greatest > 50 * values;
  });
  if (sizes.empty()) return std::nullopt;
  const auto value_of = [&](std::size_t slot) { return uses[slot].greatest; };
  const double least = std::pow(std::ranges::max(mapped(sizes, value_of)), 0.45);
  return *std::ranges::find_if(sizes, [&](std::size_t slot) { return value_of(slot) >= least; });
}

double slope_of(const std::vector<GrowthPoint>& points) {
  const auto mean = [&](const auto& part) { return sum_of(points, part) / std::ssize(points); };
  const auto x = [](GrowthPoint point) { return std::log(point.size); };
  const auto y = [](GrowthPoint point) { return std::log(point.seconds); };
  return (mean([&](GrowthPoint one) { return x(one) * y(one); }) - mean(x) * mean(y)) /
         (mean([&](GrowthPoint one) { return x(one) * x(one); }) - mean(x) * mean(x));
}

class Timer {
 public:
  Timer(const Family& family, const std::function<Cost(const std::string&)>& time)
      : family_(family), time_(time) {}

  // False once the runs have grown too long.
  bool measure(double size) {
    std::optional<SizedInput> input = family_.at(size);
    if (!input || timed_.contains(input->size)) return true;
    const Cost first = time_(input->text);
    if (first.has_failed) return !first.was_stopped;
    Timed& timed = timed_[input->size] = {std::move(input->text), first.seconds};
    for (int runs = 1; runs < 4 && runs * timed.least < 0.05; ++runs) again(timed);
    return timed.least - floor() < long_seconds;
  }

  // What starting takes.
  double floor() const {
    return std::ranges::min(mapped(std::views::values(timed_), &Timed::least));
  }

  // The last few that stand clear of that, the largest first, and without it.
  std::vector<GrowthPoint> telling() const {
    std::vector<GrowthPoint> points;
    for (const auto& [size, timed] : timed_ | std::views::reverse) {
      const double own = timed.least - floor();
      if (own < 1e-4 + 0.2 * floor() || points.size() == 3) break;
      points.push_back({size, own});
    }
    return points;
  }

  // A machine's speed may change from one second to the next. So the points take turns, each round
  // gives a slope of its own, and the middle one counts.
  double exponent() {
    std::vector<GrowthPoint> points = telling();
    std::vector<double> slopes;
    for (double spent = 0; slopes.size() < 3 || (slopes.size() < 21 && spent < 2);) {
      for (GrowthPoint& point : points) {
        const double seconds = again(timed_.at(point.size));
        point.seconds = std::max(seconds - floor(), 1e-6);
        spent += seconds;
      }
      slopes.push_back(slope_of(points));
      std::ranges::reverse(points);
    }
    std::ranges::sort(slopes);
    return slopes[slopes.size() / 2];
  }

  std::vector<GrowthPoint> all() const {
    return mapped(timed_, [](const auto& one) { return GrowthPoint{one.first, one.second.least}; });
  }

 private:
  struct Timed {
    std::string text;
    double least;
  };

  double again(Timed& timed) const {
    const double seconds = time_(timed.text).seconds;
    timed.least = std::min(timed.least, seconds);
    return seconds;
  }

  const Family& family_;
  const std::function<Cost(const std::string&)>& time_;
  std::map<std::int64_t, Timed> timed_;
};

}  // namespace

Family family_of(Scaler& scaler, const Pattern& pattern, double scale) {
  const std::vector<Slot>& slots = scaler.form().slots;
  const std::optional<Written> whole = scaler.at(pattern, scale);
  if (!whole) return {};
  const std::optional<std::size_t> slot = main_size(slots, whole->uses);
  const auto size_of = [slot](const Written& written) {
    return slot ? written.uses[*slot].greatest : sum_of(written.uses, &SlotUse::values);
  };
  const std::int64_t largest = size_of(*whole);
  if (!slot && largest <= 20) return family_of_numbers(whole->text);
  const double factor = slot && pattern.sizes[*slot].power > 0 ? pattern.sizes[*slot].factor : 1;
  return {slot ? slots[*slot].name : "the number of values", largest,
          [=, &scaler](double size) -> std::optional<SizedInput> {
            const double share =
                std::log(std::max(size / factor, 1.0)) / std::log(largest / factor);
            auto written = share > 0.999 ? whole : scaler.at(pattern, scale * share);
            if (!written) return std::nullopt;
            return SizedInput{std::move(written->text), size_of(*written)};
          }};
}

Family family_of_numbers(const std::string& text) {
  const auto value_of = [](std::string_view word) { return whole_in(word).value_or(0); };
  const std::vector<std::string_view> all = tokens_of(text);
  const std::int64_t largest = all.empty() ? 0 : std::ranges::max(mapped(all, value_of));
  if (largest < 10) return {};
  return {"the largest number", largest, [=](double size) {
            const double power = std::log(size) / std::log(largest);
            std::string smaller = text;
            for (const std::string_view word : tokens_of(text) | std::views::reverse) {
              if (value_of(word) >= 10 && power < 0.999)
                smaller.replace(word.data() - text.data(), word.size(),
                                std::to_string(std::llround(std::pow(value_of(word), power))));
            }
            return std::optional(SizedInput{smaller, std::llround(size)});
          }};
}

Growth growth_of(const Family& family, const std::function<Cost(const std::string&)>& time) {
  Growth growth{family.name, family.largest};
  if (!family.at) return growth;
  Timer timer(family, time);
  const auto largest = static_cast<double>(family.largest);
  const double ratio = std::min(std::pow(largest, 1.0 / 8), 2.0);
  double size = largest;
  while (size / ratio >= 2) size /= ratio;
  // While nothing shows, the steps are longer.
  while (timer.measure(size) && size * ratio < 1.01 * largest)
    size *= size * 4096 < largest && (timer.all().empty() || timer.telling().empty())
                ? ratio * ratio
                : ratio;
  if (timer.all().empty()) return growth;
  // A steep rise leaves few points between nothing and too long.
  for (const double part : {0.5, 0.25, 0.75}) {
    if (timer.telling().size() < 3) timer.measure(size / std::pow(ratio, part));
  }
  if (timer.telling().size() >= 2) growth.exponent = timer.exponent();
  growth.points = timer.all();
  if (const std::vector<GrowthPoint> telling = timer.telling(); growth.exponent && !telling.empty())
    growth.expected_seconds =
        timer.floor() + telling[0].seconds * std::pow(largest / telling[0].size, *growth.exponent);
  return growth;
}

}  // namespace crosscheck::patterns
