#include "cli/judging.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/system/shell.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {

Settings settings_of(const Options& options, const Limits& limits) {
  Settings settings{limits, options.time_limit.empty() ? 0 : parse_duration(options.time_limit),
                    options.memory_limit};
  settings.prefers_pypy = options.pypy;
  for (const std::string& flags : options.flags) {
    for (const ShellWord& word : split_shell_words(flags)) settings.flags.push_back(word.value);
  }
  if (!settings.flags.empty() &&
      std::ranges::none_of(joined(options.files, {options.validator, options.checker}),
                           takes_flags))
    throw UsageError("--flags is for C and C++ source files, and none was given");
  return settings;
}

HuntOptions hunt_options(const Options& options) {
  return {options.seed, options.seconds_or(10), options.job_count()};
}

void warn_without_sandbox() {
  if (why_no_sandbox().empty()) return;
  remark("warning: there is no sandbox, since " + why_no_sandbox() +
         ". Programs can reach your files and the network.");
}

std::string helper_error_text(const HelperError& error) {
  std::string text = error.what();
  if (error.input) text += fmt::format("\ninput:\n{}", trimmed(excerpt(*error.input, 30, 2000)));
  if (!trimmed(error.detail).empty()) text += "\n" + indented(excerpt(trimmed(error.detail), 30));
  return std::string(trimmed(text));
}

void conclude_judging(const Options& options, const Json& fields) {
  say(fmt::format("--seed {}", options.seed));
  Json document{{"format", format_version}, {"seed", options.seed}};
  document.update(fields);
  if (options.json) emit(json_text(document));
}

}  // namespace crosscheck
