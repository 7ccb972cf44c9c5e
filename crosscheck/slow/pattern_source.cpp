#include "crosscheck/slow/pattern_source.hpp"

namespace crosscheck {
namespace {

// Of the hunt's time.
constexpr double most_share_for_patterns = 0.2;
constexpr double seconds_for_a_turn = 0.05;
constexpr std::size_t most_handed_over = 6;

}  // namespace

patterns::Clues clues_in(const Program& program) {
  return patterns::clues_in(program.source_text,
                            Path(program.source_name).extension().string().starts_with(".py"));
}

std::vector<std::function<std::vector<Case>()>> hash_trap_cases(patterns::Ground& ground,
                                                                const patterns::Clues& clues) {
  const auto cases_of = [&ground](const std::function<std::vector<patterns::Pattern>()>& trap) {
    const patterns::InputTemplate& form = ground.scaler.form();
    std::vector<Case> cases;
    for (const patterns::Pattern& pattern : trap()) {
      std::optional<patterns::Written> written = ground.scaler.at(pattern, 1.0);
      std::optional<Case> test = written ? form.vouch(std::move(written->text)) : std::nullopt;
      if (!test || contains(cases, test->input, &Case::input)) continue;
      test->origin = "the pattern " + words_for(pattern, form.slots, written->uses);
      test->needs_fresh_process = false;
      test->is_made_to_be_slow = true;
      cases.push_back(*std::move(test));
    }
    return cases;
  };
  return mapped(hash_traps(ground.scaler, ground.roles, clues), [&](const auto& trap) {
    return std::function<std::vector<Case>()>([=] { return cases_of(trap); });
  });
}

PatternSource::PatternSource(const Program& program, TemplateSupply supply,
                             const HuntOptions& options)
    : supply_(std::move(supply)),
      options_(options),
      clues_(clues_in(program)),
      meters_(program),
      search_({.seed = options.seed,
               .limits = program.limits,
               .counts = false,
               .clues = clues_,
               .hand_over = [this](patterns::Judged judged) {
                 ready_.push_back(judged.test);
                 handed_over_.change([&](auto& all) {
                   all.push_back(std::move(judged));
                   is_searched_ = all.size() >= most_handed_over;
                 });
               }}) {}

Task PatternSource::added_to(Task task) {
  if (!supply_.make || options_.seconds < least_seconds_for_late_sources) return task;
  task.sources = [this, others = task.sources](std::uint64_t seed) {
    std::vector<Source> sources = others(seed);
    const double shares = sum_of(sources, [](const Source& source) {
      return source.kind == Source::Kind::generated ? source.share : 0;
    });
    if (shares == 0) return sources;
    sources.push_back({.name = "patterns",
                       .kind = Source::Kind::generated,
                       .at = [this](std::size_t) { return next(); },
                       .share = 0.6 * shares,
                       .is_optional = true,
                       .is_ready = supply_.is_ready,
                       .is_spent = [this] { return is_spent_.load(); },
                       .work_so_far = [this] { return seconds_.load(); },
                       .is_extra = true});
    return sources;
  };
  return task;
}

std::optional<patterns::Judged> PatternSource::origin_of(const std::string& input) const {
  for (patterns::Judged& judged : handed_over_.get()) {
    if (judged.test.input == input) return std::move(judged);
  }
  return std::nullopt;
}

void PatternSource::begin() {
  meter_ = meters_.make(0.5);
  for (patterns::InputTemplate& form : supply_.make()) {
    for (auto& trap : hash_trap_cases(search_.add_template(std::move(form)), clues_))
      hash_traps_.push_back(std::move(trap));
  }
}

std::optional<Case> PatternSource::next() {
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock) return std::nullopt;
  if (!meter_) begin();
  const Stopwatch elapsed;
  if (ready_.empty() && !hash_traps_.empty() && (turns_++ % 2 == 0 || is_searched_)) {
    for (Case& test : hash_traps_.front()()) ready_.push_back(std::move(test));
    hash_traps_.pop_front();
  }
  while (ready_.empty() && !is_searched_ && elapsed.seconds() < seconds_for_a_turn)
    is_searched_ = !search_.step(*meter_) || is_searched_;
  // A wait for a build is no work of ours.
  seconds_ += std::min(elapsed.seconds(), 4 * seconds_for_a_turn);
  if (ready_.empty()) {
    is_spent_ = (is_searched_ && hash_traps_.empty()) ||
                seconds_ > most_share_for_patterns * options_.seconds * options_.jobs;
    return std::nullopt;
  }
  Case test = std::move(ready_.front());
  ready_.pop_front();
  return test;
}

}  // namespace crosscheck
