#include "crosscheck/run/profile.hpp"

#include <map>
#include <regex>

#include "crosscheck/system/bytes.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

double profiled_seconds(const Program& program) {
  return std::clamp(program.limits.cpu_seconds, 0.5, 2.0);
}

struct Reported {
  Run run;
  std::string report;
};

Reported run_with(const Command& command, const Program& program, const std::string& input,
                  double seconds) {
  Host host(
      {command, false, program.access, program.limits, {report_file}, false, program.local_files});
  Limits limits = program.limits;
  limits.cpu_seconds = seconds;
  Run run = host.run({input}, limits, 4 * max_input_bytes);
  return {std::move(run), host.file(0)};
}

std::vector<HotLine> hottest_of(const std::map<int, double>& times) {
  constexpr double least_share = 0.02;
  const double all = sum_of(std::views::values(times));
  std::vector<HotLine> lines;
  for (const auto& [line, time] : times) {
    if (line > 0 && time > least_share * all) lines.push_back({line, time / all});
  }
  return sorted_by(lines, [](const HotLine& line) { return -line.share; });
}

// For each sample, the innermost of its calls that is in the source, or 0.
std::vector<int> lines_of_samples(const InstrumentedBuild& build, std::string_view report) {
  const auto addresses = take_values<std::uint64_t>(report);
  const std::map<std::uint64_t, int> lines = build.lines_at({addresses.begin(), addresses.end()});
  std::vector<int> found;
  int line = 0;
  for (const std::uint64_t address : addresses) {
    if (line == 0 && lines.contains(address)) line = lines.at(address);
    if (address == 0) found.push_back(std::exchange(line, 0));
  }
  return found;
}

std::vector<HotLine> sampled_lines(const Program& program, const std::string& input) {
  const std::optional<InstrumentedBuild> build = program.instrumented(Instrument::sampler);
  if (!build) return {};
  // A tick may be 4 ms, so a quick program runs several times.
  std::string report;
  for (const Stopwatch elapsed; elapsed.seconds() < 0.6;)
    report += run_with(build->runs.fresh, program, input, profiled_seconds(program)).report;
  std::map<int, double> times;
  for (const int line : lines_of_samples(*build, report)) ++times[line];
  return hottest_of(times);
}

int endless_line_in(const Program& program, const std::string& input) {
  const std::optional<InstrumentedBuild> build = program.instrumented(Instrument::cycles);
  if (!build) return 0;
  std::vector<int> lines =
      lines_of_samples(*build, run_with(build->runs.fresh, program, input, 2).report);
  std::erase(lines, 0);
  if (lines.empty()) return 0;
  // `while (true)` has no code of its own.
  static const std::regex head(R"(\b(while|for|do)\b)");
  const Words source = split(program.source_text);
  const int first = std::ranges::min(lines);
  for (int line = std::min<int>(first, source.size()); line > std::max(first - 4, 0); --line) {
    if (std::regex_search(source[line - 1].substr(0, 1000), head)) return line;
  }
  return first;
}

// runtime/line_times.py has the format.
Profile timed_lines(const Program& program, const std::string& input) {
  // Java compiles the timer first.
  const double seconds =
      0.5 + profiled_seconds(program) + (Path(program.source_name).extension() == ".java" ? 2 : 0);
  const auto [run, report] = run_with(program.line_timer.value(), program, input, seconds);
  std::string_view rest = report;
  const auto head = take_values<double>(rest, 3);
  if (head.size() < 3) return {};
  std::map<int, double> times;
  for (int line = 0; const double time : take_values<double>(rest)) times[line++] = time;
  if (run.ending == Ending::too_slow)
    times[static_cast<int>(head[1])] += std::max(seconds - head[2] - 0.1, 0.0);
  return {hottest_of(times), static_cast<int>(head[0])};
}

}  // namespace

Profile profile_of(const Program& program, const std::string& input, bool may_be_endless) {
  if (program.interactive_runner) return {};
  if (program.line_timer) return timed_lines(program, input);
  if (!program.instrumented) return {};
  const Background<int> endless(
      [&] { return may_be_endless ? endless_line_in(program, input) : 0; });
  std::vector<HotLine> lines = sampled_lines(program, input);
  return {std::move(lines), endless.get()};
}

}  // namespace crosscheck
