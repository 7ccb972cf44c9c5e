// One run of one libFuzzer target, in a folder of its own. Its exit code says little, so a run is
// judged by the inputs that it leaves behind.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <csignal>

#include "crosscheck/engine/wire.hpp"
#include "crosscheck/linked/isolated.hpp"
#include "crosscheck/linked/sanitized_copy.hpp"
#include "crosscheck/text/strings.hpp"
#include "fuzz/examine.hpp"
#include "fuzz/worker.hpp"

namespace crosscheck {
namespace {

class Fuzzer final : public Worker {
 public:
  Fuzzer(FuzzPlan plan, const Path& parent)
      : Worker(std::move(plan), parent), process_(prepare(), {-1, -1, log_.number()}) {}

  bool wait(double seconds) override {
    clock_.tick();
    if (stopped_at_ && clock_.seconds() > *stopped_at_ + 0.3) process_.kill();
    const std::optional<int> status = process_.wait(seconds);
    status_ = status.value_or(0);
    return status.has_value();
  }

  // It is killed if it does not end within a moment.
  void stop() override {
    if (wait(0)) return;
    stopped_at_ = clock_.seconds();
    process_.signal(SIGUSR1);
  }

  FuzzCounts counts() const override {
    FuzzCounts counts = load_counts(folder_ / "counts.json");
    // After a crash, the file is a moment behind.
    const std::uint64_t logged = last_number_after("stat::number_of_executed_units:");
    if (!stopped_at_) counts.executions = std::max(counts.executions, logged);
    return counts;
  }

  int edges() const override { return static_cast<int>(last_number_after(" cov:")); }

  std::vector<std::string> new_inputs() const override {
    return mapped(files_in(folder_ / "new"), [](const Path& file) { return read_file(file); });
  }

  std::vector<Finding> failures() const override {
    std::vector<Finding> seen;
    for (const Path& file : files_in(folder_ / "suspects")) {
      // A full disk leaves an empty file.
      if (fs::is_empty(file) && plan_.target.kind != Target::Kind::reader) continue;
      seen.push_back(failure_in(file));
    }
    std::ranges::sort(seen, {}, [](const Finding& one) {
      return std::pair(one.input.size(), std::string_view(one.input));
    });
    if (seen.empty() && status_ != 0 && !stopped_at_ && !killed_by()) {
      throw HarnessError("the fuzzer {} ended with {}, and left no input:\n{}", plan_.target.name(),
                         describe_status(status_), log_.tail(2000));
    }
    return seen;
  }

  std::optional<std::string> killed_by() const override {
    if (stopped_at_ || !was_killed(status_)) return std::nullopt;
    return describe_status(status_);
  }

 private:
  Command prepare() const {
    for (const char* name : {"seeds", "new", "suspects", "seen"}) make_folder(folder_ / name);
    const Target& target = plan_.target;
    for (const std::string& input : plan_.corpus) {
      // libFuzzer would cut a longer one short.
      if (input.size() <= target.most_bytes())
        write_file(folder_ / "seeds" / content_name(input), input);
    }
    const bool is_full_size = target.kind == Target::Kind::full_size;
    const Limits limits = solver_limits(*target.problem);
    const double timeout = limits.cpu_seconds * (is_full_size ? 15 : 0.5);
    Words words = target.command(plan_.selection);
    append(words, {// A seed of 0 would ask for a random one.
                   fmt::format("-seed={}", plan_.seed % INT32_MAX + 1),
                   fmt::format("-max_len={}", target.most_bytes()),
                   fmt::format("-max_total_time={}", std::max(1.0, std::ceil(plan_.seconds) - 1)),
                   fmt::format("-timeout={}", std::ceil(timeout)),
                   fmt::format("-rss_limit_mb={}", limits.memory_mb + limits.runtime_mb),
                   "-artifact_prefix=suspects/", "-reload=0", "-len_control=0", "-print_funcs=0",
                   "-print_final_stats=1", "-report_slow_units=100000", "-close_fd_mask=1",
                   "--counts=counts.json", "--seen=seen", "new", "seeds"});
    if (plan_.executions > 0) {
      words.push_back(
          fmt::format("-runs={}", std::min<std::uint64_t>(plan_.executions, INT32_MAX)));
    }
    if (plan_.keep_going) words.emplace_back("--keep-going=suspects");
    // Favouring quick inputs depends on the clock, so a run that a seed must repeat does without.
    if (plan_.executions == 0 && !is_full_size)
      words.emplace_back("-entropic_scale_per_exec_time=1");
    return {words, sanitizer_options(false), folder_.path()};
  }

  Finding failure_in(const Path& artifact) const {
    const std::string input = read_file(artifact);
    const Path record = folder_ / "seen" / content_name(input);
    if (fs::exists(record)) return unpack_findings(read_file(record, SIZE_MAX)).at(0);

    Finding seen =
        suspicion(*plan_.target.problem, input, plan_.target.kind == Target::Kind::reader);
    seen.mode.sanitized = true;
    const std::string kind = artifact.filename();
    // libFuzzer goes by the wall clock, so a time-out may be no more than a busy machine.
    if (kind.starts_with("timeout-")) {
      seen.verdict = Verdict::TLE;
      return seen;
    }
    if (kind.starts_with("oom-")) seen.verdict = Verdict::MLE;
    const std::string log = log_.tail(1 << 14);
    const std::size_t report = std::min(log.find("ERROR"), log.find("runtime error"));
    seen.got = "the end of the fuzzer";
    seen.detail = excerpt(log.substr(log.rfind('\n', report) + 1), 30);
    seen.failures = seen.runs = 1;
    return seen;
  }

  std::uint64_t last_number_after(const std::string& label) const {
    const std::string text = log_.tail(1 << 14);
    const std::size_t at = text.rfind(label);
    return at == std::string::npos ? 0 : std::strtoull(&text[at + label.size()], nullptr, 10);
  }

  Descriptor log_ = Descriptor::in_memory();
  Process process_;
  int status_ = 0;
  std::optional<double> stopped_at_;
};

}  // namespace

std::unique_ptr<Worker> start_fuzzer(FuzzPlan plan, const Path& parent) {
  return std::make_unique<Fuzzer>(std::move(plan), parent);
}

}  // namespace crosscheck
