#include "bench/driver/suite.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <regex>
#include <sstream>

#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/encoding.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

constexpr const char* format_key = "crosscheck_format";

double cpu_seconds_of(const Json& entry) {
  static const std::map<std::string, double> units{
      {"ns", 1e-9}, {"us", 1e-6}, {"ms", 1e-3}, {"s", 1}};
  const auto unit = units.find(entry.at("time_unit"));
  return entry.at("cpu_time").get<double>() * (unit == units.end() ? 0 : unit->second);
}

}  // namespace

BenchName::BenchName(const std::string& whole) {
  std::istringstream parts(whole);
  for (std::string* part : {&problem, &solver, &name}) std::getline(parts, *part, '/');
  parts >> size;
}

Timings::Timings(Json document) : json(std::move(document)) {
  std::map<std::tuple<int, int, std::string>, std::string> in_order;
  for (const Json& entry : json.at("benchmarks")) {
    const std::string name = entry.value("run_name", entry.at("name").get<std::string>());
    if (entry.value("error_occurred", false)) {
      add_once(errors, name + ": " + entry.value("error_message", ""));
    } else if (entry.contains("big_o")) {
      fits[name] = entry.at("big_o");
    } else if (entry.value("run_type", "iteration") == "iteration") {
      if (!seconds.contains(name) && entry.contains("label"))
        notes.push_back(name + ": " + entry.value("label", ""));
      seconds[name].push_back(cpu_seconds_of(entry));
      if (entry.contains("work")) work[name] = static_cast<std::uint64_t>(entry.value("work", 0.0));
      in_order[{entry.value("family_index", 0), entry.value("per_family_instance_index", 0),
                name}] = name;
    }
  }
  for (const auto& [place, name] : in_order) names.push_back(name);
}

double Timings::best(const std::string& name) const { return std::ranges::min(seconds.at(name)); }

Timings load_timings(const Path& file) try {
  Json json = Json::parse(without_wide_encoding(read_file(file)));
  const std::string format = json.at("context").value(format_key, "1");
  require_known_format(static_cast<int>(std::strtol(format.c_str(), nullptr, 10)), file);
  Timings timings(std::move(json));
  // This throws if the fields are of the wrong types.
  timings.provenance();
  for (const auto& [name, seconds] : timings.seconds) {
    // Against such a time, nothing would ever be slower.
    if (!std::ranges::all_of(seconds, [](double one) { return one > 0 && std::isfinite(one); }))
      throw UsageError("{} is damaged: a time of {} is not above zero", file.string(), name);
  }
  return timings;
} catch (const Json::exception& error) {
  throw UsageError("{} is not a run saved by `bench --json`: {}", file.string(), error.what());
}

Words Suite::list(const std::string& filter) const {
  const Completed run = run_command(
      {joined({program, "--benchmark_list_tests=true", "--benchmark_filter=" + filter}, flags)});
  if (!run.ok() && run.errors.find("Failed to match") == std::string::npos) {
    throw UsageError(std::string(trimmed(run.errors)));
  }
  return split(run.output);
}

Timings Suite::run(const std::string& filter, int repetitions, const Words& more_flags) const {
  const Descriptor results = Descriptor::in_memory();
  const Descriptor errors = Descriptor::in_memory();
  const Words words{program,
                    "--benchmark_filter=" + filter,
                    "--benchmark_min_time=0.015",
                    fmt::format("--benchmark_repetitions={}", repetitions),
                    "--benchmark_enable_random_interleaving=true",
                    "--benchmark_out=/proc/self/fd/3",
                    fmt::format("--benchmark_context={}={}", format_key, format_version)};
  Process process({joined(words, flags, more_flags)}, {-1, -1, errors.number(), results.number()});
  const Stopwatch elapsed;
  for (StatusLine status; !process.wait(0.1); throw_if_stopped()) {
    status.show("timing for " + format_duration(elapsed.seconds()));
  }
  if (const int status = process.wait().value_or(0); status != 0) {
    throw HarnessError(
        "the benchmarks ended with {}. If a solver crashed, `verify` will show how.\n{}",
        describe_status(status), printable(errors.tail(1000)));
  }
  // The library writes NaN, which is no JSON, for the relative deviation of a counter at zero.
  Json json = Json::parse(replaced(results.contents(), "\": NaN", "\": null"));
  // Means and deviations follow from the repetitions, and scripts would take them for cases.
  auto& entries = json["benchmarks"].get_ref<Json::array_t&>();
  std::erase_if(entries, [](const Json& entry) {
    return entry.contains("aggregate_name") && entry.contains("cpu_time");
  });
  return Timings(std::move(json));
}

std::string filter_for(const Words& names) {
  static const std::regex special(R"([.[\\()*+?{|^$])");
  const auto escaped = [](const std::string& name) {
    return std::regex_replace(name, special, "\\$&");
  };
  return fmt::format("^({})$", fmt::join(mapped(names, escaped), "|"));
}

}  // namespace crosscheck
