#include "crosscheck/run/guide.hpp"

#include <algorithm>

#include "crosscheck/engine/trial.hpp"
#include "crosscheck/runtime/footprint.h"
#include "crosscheck/system/budget.hpp"
#include "crosscheck/system/bytes.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

constexpr const char* guided_source = "guided";
// A longer input is slow to edit, and an edit seldom hits what matters in it.
constexpr std::size_t most_kept_bytes = 1 << 15;

// A brace, or `else`, has no code of its own that a person would miss.
bool has_code(std::string text) {
  text = replaced(text.substr(0, text.find("//")), "else", "");
  return std::ranges::any_of(text, [](unsigned char c) { return std::isalnum(c) != 0; });
}

}  // namespace

Guide::Guide(const Task& task, const Program& program, const HuntOptions& options)
    : task_(task),
      program_(program),
      options_(options),
      search_(std::bind_front(&Guide::rate, this), std::bind_front(&Guide::edit, this)) {}

// An edit reads its input anew, or has it made again, and many give nothing.
std::optional<Case> Guide::edit(const Case& test, const std::optional<Hint>& hint,
                                Choices& choices) {
  work_ += Budget::usual_seconds(test.input.size(), least_work_);
  return task_.edit(test, hint, choices);
}

Task Guide::guided_task() {
  Task task = task_;
  if (!program_.guided || options_.seconds < least_seconds_for_late_sources) return task;
  task.on_pass = std::bind_front(&Guide::on_pass, this);
  task.sources = [this](std::uint64_t seed) {
    std::vector<Source> sources = task_.sources(seed);
    double shares = 0;
    for (const Source& source : sources) {
      shares += source.kind == Source::Kind::generated ? source.share : 0;
      least_work_ = std::min(least_work_, source.least_work);
    }
    if (!task_.edit || shares == 0) return sources;
    sources.push_back({guided_source, Source::Kind::generated, std::bind_front(&Guide::next, this),
                       0.25 * shares, 0.1, 0, true,
                       [this](bool waits) { return is_built(waits) || waits; },
                       [this] { return !is_built(true); }, [this] { return work_.load(); }});
    sources.back().least_work = least_work_;
    return sources;
  };
  return task;
}

// The sanitized build and a quick verdict matter more, so this one does not compete with those.
bool Guide::is_built(bool waits) const {
  if (!waits &&
      (program_.is_still_building() || age_.seconds() < options_.seconds_for_quick_verdict()))
    return false;
  program_.guided->begin();
  return (waits || program_.guided->is_ready()) && program_.guided->get().build;
}

void Guide::on_pass(const Case& test, const std::string& source) {
  constexpr std::size_t most_waiting = 300;
  if (source == guided_source) return search_.offer(test);
  const std::scoped_lock lock(mutex_);
  // Stored cases come only once, so they must not be missed.
  ++passed_;
  const bool is_sampled =
      (passed_ <= most_waiting || passed_ % 11 == 0) && backlog_.size() < most_waiting;
  if (!(test.needs_fresh_process || is_sampled) ||
      backlog_bytes_ + test.input.size() > 2 * max_input_bytes)
    return;
  backlog_bytes_ += test.input.size();
  backlog_.insert(test.input.size() > most_kept_bytes ? backlog_.end() : backlog_.begin(), test);
}

std::string Guide::footprint_of(const Case& test) const {
  const Build& build = program_.guided->get().build.value();
  const bool talks = program_.interactive_runner != nullptr;
  const HostKind kind{this, {}, {}};
  std::unique_ptr<Host> host = take_idle_host(kind);
  if (!host) {
    host = std::make_unique<Host>(Host::Plan{talks ? build.fresh : build.warm.value(),
                                             !talks,
                                             program_.access,
                                             program_.limits,
                                             {".footprint"},
                                             talks,
                                             program_.local_files});
  }
  Limits limits = program_.limits;
  limits.cpu_seconds = std::min(limits.cpu_seconds, 1.0);
  const Run run = talks ? program_.interactive_runner(*host, test, limits, {})
                        : host->run({test.input}, limits, output_limit(test, limits));
  std::string footprint = run.ending == Ending::exited ? host->file(0) : "";
  keep_idle_host(kind, std::move(host));
  return footprint;
}

std::optional<Rating> Guide::rate(const Case& test) {
  const std::string footprint = footprint_of(test);
  std::string_view rest = footprint;
  const auto counts = take_values<CrosscheckCounts>(rest, 1);
  if (counts.empty()) return std::nullopt;
  const auto features = take_values<std::uint32_t>(rest, counts[0].features);
  const auto blocks = take_values<std::uint32_t>(rest, counts[0].blocks);
  const std::scoped_lock lock(mutex_);
  ++traced_;
  blocks_.insert(blocks.begin(), blocks.end());
  if (test.input.size() > most_kept_bytes) return std::nullopt;
  const std::size_t known = features_.size();
  features_.insert(features.begin(), features.end());
  Rating rating{features_.size() > known};
  for (const CrosscheckComparison& one :
       take_values<CrosscheckComparison>(rest, counts[0].comparisons))
    rating.comparisons.push_back({{one.from, one.to}, one.site, one.is_constant != 0});
  return rating;
}

bool Guide::trace_from_backlog() {
  std::unique_lock lock(mutex_);
  if (backlog_.empty()) return false;
  const Case test = std::move(backlog_.front());
  backlog_.pop_front();
  backlog_bytes_ -= test.input.size();
  lock.unlock();
  search_.offer(test);
  return true;
}

std::optional<Case> Guide::next(std::size_t index) {
  if (!is_built(true)) return std::nullopt;
  for (int left = index == 0 ? 16 : 1; left > 0; --left) trace_from_backlog();
  Random random(options_.seed, guided_source, index);
  std::optional<Case> test = search_.next(random);
  // It will be traced too, once it has passed.
  if (test) work_ += Budget::usual_seconds(test->input.size(), least_work_);
  return test;
}

LineCoverage Guide::coverage() {
  if (!program_.guided || options_.seconds < least_seconds_for_late_sources) return {};
  if (!is_built(true)) return {.why_not = excerpt(program_.guided->get().why_not, 1, 200)};
  for (const Stopwatch elapsed;
       elapsed.seconds() < std::max(0.5, options_.seconds / 10) && trace_from_backlog();) {
  }
  const GuidedBuild& built = program_.guided->get();
  std::map<int, bool> is_reached;
  for (std::size_t index = 0; index < built.blocks.size(); ++index) {
    for (const int line : built.blocks[index].lines) is_reached[line] |= blocks_.contains(index);
  }
  const Words source = split(traced_ > 0 ? built.source : "");
  const auto is_code = [&](int line) {
    return line <= std::ssize(source) && has_code(source[line - 1]);
  };
  std::set<int> in_part;
  for (std::size_t index = 0; index < built.blocks.size(); ++index) {
    const auto& [lines, is_for_failure] = built.blocks[index];
    const auto is_listed = [&](int line) { return !is_reached[line] && is_code(line); };
    if (!blocks_.contains(index) && !is_for_failure && std::ranges::none_of(lines, is_listed))
      in_part.insert(lines.front());
  }
  LineCoverage found{traced_};
  for (const auto& [line, has_run] : is_reached) {
    if (is_code(line) && (!has_run || in_part.contains(line)))
      (has_run ? found.partly_reached : found.unreached)
          .push_back({line, std::string(trimmed(source[line - 1]))});
  }
  return found;
}

}  // namespace crosscheck
