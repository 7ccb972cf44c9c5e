#include "crosscheck/run/guide.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

constexpr const char* guided_source = "guided";
// Of the time, for tracing the cases of the other sources.
constexpr double tracing_share = 0.08;
// A longer input is slow to edit, and an edit seldom hits what matters in it.
constexpr std::size_t most_kept_bytes = 1 << 15;

// A brace, or `else`, has no code of its own that a person would miss.
bool has_code(std::string text) {
  text = replaced(text.substr(0, text.find("//")), "else", "");
  return std::ranges::any_of(text, [](unsigned char c) { return std::isalnum(c) != 0; });
}

}  // namespace

Guide::Guide(const Task& task, const Program& program, const HuntOptions& options)
    : task_(task), program_(program), options_(options), probe_(program) {}

Task Guide::guided_task() {
  Task task = task_;
  if (!program_.guided || options_.seconds < least_seconds_for_late_sources) return task;
  task.on_pass = std::bind_front(&Guide::on_pass, this);
  task.sources = [this](std::uint64_t seed) {
    std::vector<Source> sources = task_.sources(seed);
    double shares = 0;
    for (const Source& source : sources)
      shares += source.kind == Source::Kind::generated ? source.share : 0;
    if (!task_.edit || shares == 0) return sources;
    sources.push_back({guided_source, Source::Kind::generated, std::bind_front(&Guide::next, this),
                       0.25 * shares, 0.1, 0, true, std::bind_front(&Guide::is_ready, this),
                       [this] { return !is_built(true); }});
    return sources;
  };
  return task;
}

// The sanitized build matters more, so this one does not compete with it.
bool Guide::is_built(bool waits) const {
  if (!waits && program_.is_still_building()) return false;
  program_.guided->begin();
  return (waits || program_.guided->is_ready()) && program_.guided->get().build;
}

bool Guide::is_ready(bool waits) { return is_built(waits) || waits; }

void Guide::on_pass(const Case& test, const std::string& source) {
  if (source == guided_source) return trace(test);
  const bool can_trace = is_built(false);
  std::unique_lock lock(mutex_);
  if (can_trace && tracing_seconds_ < tracing_share * started_.seconds() * options_.jobs) {
    lock.unlock();
    const Stopwatch tracing;
    trace(test);
    lock.lock();
    tracing_seconds_ += tracing.seconds();
    return;
  }
  // Stored cases come only once, so they must not be missed.
  const bool is_wanted = test.needs_fresh_process || (!can_trace && backlog_.size() < 300);
  if (!is_wanted || backlog_bytes_ + test.input.size() > 2 * max_input_bytes) return;
  backlog_bytes_ += test.input.size();
  backlog_.insert(test.input.size() > most_kept_bytes ? backlog_.end() : backlog_.begin(), test);
}

void Guide::trace(const Case& test) {
  std::optional<Footprint> footprint = probe_.run(test);
  if (!footprint) return;
  const std::scoped_lock lock(mutex_);
  ++traced_;
  blocks_.insert(footprint->blocks.begin(), footprint->blocks.end());
  if (test.input.size() > most_kept_bytes) return;
  const std::size_t known = features_.size();
  features_.insert(footprint->features.begin(), footprint->features.end());
  const auto kept = std::make_shared<const Kept>(Kept{test, std::move(footprint->comparisons)});
  if (features_.size() > known) return kept_.push_back(kept);
  recent_.push_back(kept);
  if (recent_.size() > 64) recent_.pop_front();
}

void Guide::work_off_backlog(double seconds) {
  for (const Stopwatch elapsed; elapsed.seconds() < seconds;) {
    std::unique_lock lock(mutex_);
    if (backlog_.empty()) return;
    const Case test = std::move(backlog_.front());
    backlog_.pop_front();
    backlog_bytes_ -= test.input.size();
    lock.unlock();
    trace(test);
  }
}

// Of a few comparisons, the one that has had the fewest turns. A large constant is the least likely
// to be met by chance, and an operand that stands in the input is the likeliest to come from there.
std::optional<Hint> Guide::hint_for(const Kept& kept, Choices& choices) {
  if (kept.comparisons.empty()) return std::nullopt;
  std::optional<std::pair<Hint, std::uint32_t>> best;
  double least_cost = 0;
  for (int tries = 0; tries < 12; ++tries) {
    const auto& one = kept.comparisons[choices.pick(0, kept.comparisons.size() - 1)];
    const bool turns = one.is_constant == 0 && choices.one_in(2);
    const Hint hint = turns ? Hint{one.to, one.from} : Hint{one.from, one.to};
    const double cost = (1 + uses_[one.site]) * (one.is_constant != 0 ? 1.0 : 4.0) *
                        (hint.to > 100 || hint.to < -100 ? 1 : 4) *
                        (hint.stands_in(kept.test.input) ? 1 : 8);
    if (best && cost >= least_cost) continue;
    best = {hint, one.site};
    least_cost = cost;
  }
  ++uses_[best->second];
  return best->first;
}

std::optional<Case> Guide::next(std::size_t index) {
  if (!is_built(true)) return std::nullopt;
  if (index % 16 == 0) work_off_backlog(0.01);
  Random random(options_.seed, guided_source, index);
  std::shared_ptr<const Kept> kept;
  for (int tries = 0; tries < 20; ++tries) {
    std::unique_lock lock(mutex_);
    if (kept_.empty()) {
      const bool has_more = !backlog_.empty();
      lock.unlock();
      if (!has_more) break;
      work_off_backlog(0.01);
      continue;
    }
    // The newest have had the fewest edits.
    kept = !recent_.empty() && random.one_in(4)
               ? recent_[random.pick(0, recent_.size() - 1)]
               : kept_[kept_.size() - 1 -
                       (random.one_in(2) ? random.skewed(0, kept_.size() - 1)
                                         : random.pick(0, kept_.size() - 1))];
    const std::optional<Hint> hint = random.one_in(3) ? std::nullopt : hint_for(*kept, random);
    lock.unlock();
    std::optional<Case> edited = task_.edit(kept->test, hint, random);
    if (edited && edited->input != kept->test.input) return edited;
  }
  return kept ? std::optional(kept->test) : std::nullopt;
}

LineCoverage Guide::coverage() {
  if (!program_.guided || options_.seconds < least_seconds_for_late_sources) return {};
  if (!is_built(true)) {
    return {.note = "The program did not guide the search, since its guided build failed: " +
                    excerpt(program_.guided->get().why_not, 1, 200)};
  }
  work_off_backlog(std::max(0.5, options_.seconds / 10));
  const GuidedBuild& built = program_.guided->get();
  std::map<int, bool> is_reached;
  for (std::size_t block = 0; block < built.lines_of_blocks.size(); ++block) {
    for (const int line : built.lines_of_blocks[block]) is_reached[line] |= blocks_.contains(block);
  }
  LineCoverage found{traced_};
  std::istringstream source(built.source);
  int number = 0;
  for (std::string text; traced_ > 0 && std::getline(source, text);) {
    const auto line = is_reached.find(++number);
    if (line != is_reached.end() && !line->second && has_code(text))
      found.unreached.push_back({number, std::string(trimmed(text))});
  }
  return found;
}

}  // namespace crosscheck
