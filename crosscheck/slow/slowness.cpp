#include "crosscheck/slow/slowness.hpp"

#include "crosscheck/format/inferred/inferred_parser.hpp"
#include "crosscheck/patterns/templates.hpp"
#include "crosscheck/slow/meters.hpp"

namespace crosscheck {
namespace {

using patterns::Level;
using patterns::Pattern;
using patterns::Scaler;

// A point of the growth is not worth a longer wait.
constexpr double most_timed_seconds = 1;

// A search leaves parts in a pattern that make no difference, and they would only confuse.
Pattern without_idle_parts(Pattern pattern, Scaler& scaler, const patterns::Meter& meter) {
  Level level = Level::large;
  const auto seconds_for = [&](const Pattern& one) {
    const std::optional<patterns::Written> written = scaler.at(one, level);
    if (!written || !scaler.form().vouch(written->text)) return 0.0;
    const double first = meter.time(written->text).seconds;
    return first < 0.05 ? std::min(first, meter.time(written->text).seconds) : first;
  };
  if (is_plain(pattern)) return pattern;
  double seconds = seconds_for(pattern);
  if (seconds > 0.2) {
    level = Level::medium;
    seconds = seconds_for(pattern);
  }
  if (seconds > 0.5) return pattern;
  const auto try_without = [&](const auto& drop) {
    Pattern simpler = pattern;
    drop(simpler);
    if (simpler != pattern && seconds_for(simpler) > 0.7 * seconds) pattern = simpler;
  };
  for (std::size_t slot = 0; slot < pattern.series.size(); ++slot)
    try_without([&](Pattern& simpler) { simpler.series[slot] = {}; });
  for (std::size_t graph = pattern.graphs.size(); graph-- > 0;)
    try_without([&](Pattern& simpler) { simpler.graphs.erase(simpler.graphs.begin() + graph); });
  return pattern;
}

// The input's own values may be what is slow. Each list is drawn anew, as far as its rules allow.
Pattern random_twin(patterns::Ground& ground,
                    const std::function<bool(const std::string&)>& allows) {
  using Kind = patterns::Series::Kind;
  Pattern pattern = patterns::plain_pattern(ground.scaler.form());
  for (const std::size_t slot : ground.roles.lists | std::views::take(8)) {
    for (const Kind kind : {Kind::uniform, Kind::shuffled}) {
      Pattern drawn = pattern;
      drawn.series[slot] = {kind};
      const auto written = ground.scaler.at(drawn, Level::medium);
      if (!written || !allows(written->text)) continue;
      pattern = drawn;
      break;
    }
  }
  return pattern;
}

class Explainer {
 public:
  Explainer(const Program& program, Slowness& slowness)
      : program_(program),
        meters_(program),
        meter_(meters_.make(most_timed_seconds)),
        slowness_(slowness) {}

  void of_pattern(const patterns::Candidate& candidate, double scale) {
    Scaler& scaler = candidate.ground->scaler;
    const Pattern& pattern = candidate.pattern;
    slowness_.growth = growth_of(family_of(scaler, pattern, scale), meter_.time);
    Pattern plain = patterns::plain_pattern(scaler.form());
    plain.sizes = pattern.sizes;
    plain.seed = pattern.seed + 1;
    if (const auto random = scaler.at(plain, scale); random && scaler.form().vouch(random->text))
      time_random(random->text);
    const std::optional<patterns::Written> written = scaler.at(pattern, scale);
    if (!written) return;
    // Some costs do not show below full size, and there no part would seem to matter.
    const std::optional<patterns::Cost>& random = slowness_.on_random;
    const bool is_special =
        random && !random->was_stopped &&
        random->seconds < 0.7 * slowness_.seconds.value_or(program_.limits.cpu_seconds);
    Pattern needed = slowness_.seconds && random && !is_special
                         ? plain
                         : without_idle_parts(pattern, scaler, meter_);
    if (is_special && is_plain(needed)) needed = pattern;
    slowness_.pattern = words_for(needed, scaler.form().slots, written->uses);
    const auto is_own = [&](std::size_t slot) { return needed.series[slot].is_own(); };
    const std::vector<std::size_t>& lists = candidate.ground->roles.lists;
    if (!lists.empty() && needed.graphs.empty() && std::ranges::all_of(lists, is_own))
      slowness_.pattern += "; its values need no pattern";
  }

  void of_text(const std::string& input, const std::shared_ptr<const Parser>& parser) {
    std::optional<patterns::InputTemplate> form =
        parser ? patterns::template_of(input, parser) : std::nullopt;
    if (!form) {
      if (input.size() < 200)
        slowness_.growth = growth_of(patterns::family_of_numbers(input), meter_.time);
      return;
    }
    patterns::Ground ground(*std::move(form));
    const Pattern plain = patterns::plain_pattern(ground.scaler.form());
    slowness_.growth = growth_of(family_of(ground.scaler, plain, 1), meter_.time);
    const Pattern twin = random_twin(ground, [&](const std::string& text) {
      const std::optional<ParsedInput> parsed = parser->parse(text);
      return parsed &&
             std::ranges::all_of(parsed->format->constraints, [&](const Constraint& rule) {
               return !rule.is_graph() || rule.holds(*parsed);
             });
    });
    if (const auto random = twin != plain ? ground.scaler.at(twin, 1.0) : std::nullopt)
      time_random(random->text);
  }

 private:
  // If it is slow too, a short wait shows that.
  void time_random(const std::string& input) {
    const patterns::Cost cost =
        meters_.run_alone(input, std::min(program_.limits.cpu_seconds, 2.0));
    if (!cost.has_failed || cost.was_stopped) slowness_.on_random = cost;
  }

  const Program& program_;
  ProgramMeters meters_;
  patterns::Meter meter_;
  Slowness& slowness_;
};

}  // namespace

Slowness explain_slowness(const Program& program, const patterns::Judged& slow,
                          std::shared_ptr<const Parser> parser) {
  const std::string& input = slow.test.input;
  const std::optional<Finding>& failure = slow.cost.failure;
  // A large pattern has ended at each smaller size.
  const bool was_grown = slow.candidate && input.size() > 200'000;
  const bool may_be_endless = failure && failure->ending == Ending::too_slow && !was_grown;
  Slowness slowness{.source = program.source_text};
  slowness.pattern = slow.words;
  if (!failure || (failure->ending == Ending::exited && failure->verdict != Verdict::TLE))
    slowness.seconds = slow.cost.seconds;
  try {
    slowness.profile = profile_of(program, input, may_be_endless);
    if (!slow.candidate && !parser) parser = InferredParser::of(input, {});
    if (!slow.candidate && parser) slowness.pattern = patterns::words_for(input, *parser);
    // An endless loop has no growth.
    if (slowness.profile.endless_line == 0) {
      Explainer explainer(program, slowness);
      slow.candidate ? explainer.of_pattern(*slow.candidate, slow.scale)
                     : explainer.of_text(input, parser);
    }
  } catch (const Interrupted&) {
    // The input must not be lost for this.
    if (stop_signal() == 0) throw;
  }
  if (slowness.pattern.empty()) slowness.pattern = slow.test.origin;
  return slowness;
}

}  // namespace crosscheck
