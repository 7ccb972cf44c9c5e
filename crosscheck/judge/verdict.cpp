#include "crosscheck/judge/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/engine/corpus.hpp"
#include "crosscheck/engine/sanitizer_report.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

bool mentions(const std::string& text, std::initializer_list<const char*> phrases) {
  return std::ranges::any_of(
      phrases, [&](const char* phrase) { return text.find(phrase) != std::string::npos; });
}

// "main.cpp:12", from the first place at which the report names the program's own source.
std::string source_line_in(const std::string& report, const std::string& source_name) {
  const std::size_t start = report.find(source_name + ":");
  if (start == std::string::npos) return "";
  return report.substr(
      start, report.find_first_not_of("0123456789", start + source_name.size() + 1) - start);
}

}  // namespace

std::size_t output_limit(const std::string& expected) { return (1 << 20) + 2 * expected.size(); }

std::optional<Fault> fault_of(const Run& run, const std::string& expected, const Limits& limits) {
  using enum Run::End;
  const auto fault = [&](const char* verdict, const std::string& reason) {
    return Fault{verdict, run.output.substr(0, 2 * expected.size() + (1 << 14)), reason};
  };
  // Slow printing may run out of time before it reaches the limit on output.
  const bool was_printing =
      run.end == too_slow && run.output.size() > 2 * expected.size() + (1 << 16);
  if (run.output.size() > output_limit(expected) || was_printing)
    return fault("OLE", "far too much output");
  const bool ran_out = run.status != 0 && mentions(run.errors, {"bad_alloc", "MemoryError"});
  if (run.end == too_large || ran_out ||
      run.peak_bytes >> 20 > limits.memory_mb + limits.runtime_mb) {
    return fault("MLE", fmt::format("needs more than {} MB", limits.memory_mb));
  }
  if (run.end == too_slow || run.cpu_seconds > limits.cpu_seconds) {
    return fault("TLE", fmt::format("needs more than {:g} s of CPU time", limits.cpu_seconds));
  }
  if (run.end == asleep) return fault("TLE", "sleeps or waits past the time limit");
  if (run.end == too_many_processes) return fault("RE", "starts too many processes");
  if (run.end == host_died) return fault("RE", "ends the process that started it");
  if (run.status != 0) {
    const std::string errors = excerpt(trimmed(run.errors), 14, 1500);
    return fault(
        "RE", "ends with " + describe_status(run.status) + (errors.empty() ? "" : ":\n" + errors));
  }
  if (tokens_of(run.output) != tokens_of(expected)) return fault("WA", "");
  return std::nullopt;
}

std::optional<Fault> undefined_behaviour_in(const Run& run, const std::string& source_name) {
  const bool is_report = mentions(run.errors, {": runtime error: ", "ERROR: AddressSanitizer: "});
  const bool is_about_size =
      mentions(run.errors, {"stack-overflow", "out-of-memory", "out of memory", "bad_alloc",
                            "allocation-size-too-big", "failed to allocate"});
  if (run.end != Run::End::exited || !is_report || is_about_size) return std::nullopt;
  const std::string line = source_line_in(run.errors, source_name);
  return Fault{"RE", run.output,
               fmt::format("undefined behaviour{}{}: {}", line.empty() ? "" : " at ", line,
                           headline_of(run.errors, "")),
               true};
}

bool holds_answer(const std::string& output, const std::string& expected) {
  const auto words_only = [](std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char c) { return std::isalnum(c) == 0 && c != '-'; }, ' ');
    return text;
  };
  const std::string printed = words_only(output);
  const std::string answer = words_only(expected);
  const std::vector<std::string_view> wanted = tokens_of(answer);
  auto next = wanted.begin();
  for (const std::string_view token : tokens_of(printed))
    next += next != wanted.end() && token == *next ? 1 : 0;
  return !wanted.empty() && next == wanted.end();
}

}  // namespace crosscheck
