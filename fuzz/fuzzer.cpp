#include "fuzz/fuzzer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <csignal>

#include "crosscheck/engine/isolated.hpp"
#include "crosscheck/system/json.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {

Fuzzer::Fuzzer(FuzzPlan plan, const Path& parent_folder)
    : plan_(std::move(plan)),
      folder_(parent_folder),
      process_(prepare(), {-1, -1, log_.number()}) {}

Command Fuzzer::prepare() const {
  for (const char* name : {"seeds", "new", "suspects"}) make_folder(folder_ / name);
  const Target& target = plan_.target;
  for (const std::string& input : plan_.corpus) {
    // libFuzzer would cut a longer one short.
    if (input.size() <= target.most_bytes())
      write_file(folder_ / "seeds" / content_name(input), input);
  }
  const bool is_full_size = target.kind == Target::Kind::full_size;
  const double timeout = hang_seconds(*target.problem) * (is_full_size ? 15 : 0.5);
  Words words = target.command(plan_.selection);
  words.insert(words.end(),
               {// A seed of 0 would ask for a random one.
                fmt::format("-seed={}", plan_.seed % INT32_MAX + 1),
                fmt::format("-max_len={}", target.most_bytes()),
                fmt::format("-max_total_time={}", std::max(1.0, std::ceil(plan_.seconds) - 1)),
                fmt::format("-timeout={}", std::ceil(timeout)),
                fmt::format("-rss_limit_mb={}", target.problem->memory_limit_mb + spare_memory_mb),
                "-artifact_prefix=suspects/", "-reload=0", "-len_control=0", "-print_funcs=0",
                "-print_final_stats=1", "-report_slow_units=100000", "-close_fd_mask=1",
                "--counts=counts.json", "new", "seeds"});
  if (plan_.executions > 0) {
    words.push_back(fmt::format("-runs={}", std::min<std::uint64_t>(plan_.executions, INT32_MAX)));
  }
  if (plan_.keep_going) words.emplace_back("--keep-going=suspects");
  // Favouring quick inputs depends on the clock, so a run that a seed must repeat does without.
  if (plan_.executions == 0 && !is_full_size) words.emplace_back("-entropic_scale_per_exec_time=1");
  return {words, {"ASAN_OPTIONS=symbolize=0", "UBSAN_OPTIONS=symbolize=0"}, folder_.path()};
}

void Fuzzer::stop() {
  if (wait(0)) return;
  stopped_ = true;
  process_.signal(SIGUSR1);
  if (!wait(0.3)) process_.kill();
}

FuzzCounts Fuzzer::counts() const {
  const Path file = folder_ / "counts.json";
  FuzzCounts counts;
  if (std::filesystem::exists(file)) counts = Json::parse(read_file(file));
  // After a crash, the file is a moment behind.
  const std::uint64_t logged = last_number_after("stat::number_of_executed_units:");
  if (!stopped_) counts.executions = std::max(counts.executions, logged);
  return counts;
}

int Fuzzer::edges() const { return static_cast<int>(last_number_after(" cov:")); }

int Fuzzer::resident_mb() const {
  return static_cast<int>(std::max(last_number_after(" rss:"), last_number_after("peak_rss_mb:")));
}

std::vector<std::string> Fuzzer::new_inputs() const {
  std::vector<std::string> inputs;
  for (const Path& file : files_in(folder_ / "new")) inputs.push_back(read_file(file));
  return inputs;
}

std::vector<Suspect> Fuzzer::suspects() {
  std::vector<Suspect> suspects;
  for (const Path& file : files_in(folder_ / "suspects")) {
    // A full disk leaves an empty file.
    if (std::filesystem::is_empty(file) && plan_.target.kind != Target::Kind::reader) continue;
    suspects.push_back({read_file(file), file.filename().string().starts_with("timeout-")});
  }
  std::ranges::sort(suspects, {}, [](const Suspect& one) {
    return std::pair(one.input.size(), std::string_view(one.input));
  });
  const int status = process_.wait().value_or(0);
  if (suspects.empty() && status != 0 && !stopped_) {
    throw HarnessError(fmt::format("the fuzzer {} ended with {}, and left no input:\n{}",
                                   plan_.target.name(), describe_status(status),
                                   printable(log_.tail(2000))));
  }
  return suspects;
}

std::string Fuzzer::log() const { return log_.tail(1 << 14); }

std::uint64_t Fuzzer::last_number_after(const std::string& label) const {
  const std::string text = log();
  const std::size_t at = text.rfind(label);
  return at == std::string::npos ? 0 : std::strtoull(&text[at + label.size()], nullptr, 10);
}

Finding unconfirmed(const Fuzzer& fuzzer, const Suspect& suspect) {
  const Target& target = fuzzer.plan().target;
  const std::string log = fuzzer.log();
  const std::size_t report = log.find("ERROR");
  return {target.problem->name,
          target.kind == Target::Kind::reader ? reader_name : "unknown",
          report == std::string::npos ? "WA" : "RE",
          suspect.input,
          "",
          "a failure that did not repeat in a new process",
          report == std::string::npos ? "" : excerpt(log.substr(report), 30)};
}

}  // namespace crosscheck
