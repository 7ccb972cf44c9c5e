#include "crosscheck/run/languages/languages.hpp"

#include "crosscheck/run/environment.hpp"
#include "crosscheck/system/embedded.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

Words SourceFile::further_sources() const {
  Words names;
  for (const auto& [name, bytes] : code.companions) {
    if (name != copy.filename() && contains(language->extensions, name.extension().string()))
      names.push_back(name);
  }
  return names;
}

Words SourceFile::companions_key() const {
  return mapped(code.companions,
                [](const auto& file) { return content_name(file.second) + file.first.string(); });
}

Limits limits_for(const Allowance& allowance, const Settings& settings) {
  Limits limits{allowance.time_factor * settings.limits.cpu_seconds + allowance.more_seconds,
                allowance.memory_factor * settings.limits.memory_mb + allowance.more_mb,
                allowance.runtime_mb};
  limits.output_mb = settings.limits.output_mb;
  limits.counts_stderr = settings.limits.counts_stderr;
  if (settings.has_one_limit) limits.cpu_seconds = settings.limits.cpu_seconds;
  if (settings.time_limit > 0) limits.cpu_seconds = settings.time_limit;
  if (settings.memory_limit_mb > 0 || settings.has_one_limit) {
    limits.memory_mb =
        settings.memory_limit_mb > 0 ? settings.memory_limit_mb : settings.limits.memory_mb;
    limits.runtime_mb = std::max(allowance.runtime_mb, std::min(allowance.more_mb, 32));
  }
  return limits;
}

Words filled(Words words, const std::map<std::string, std::string>& values) {
  for (std::string& word : words) {
    // A word has one name at most, so a path that looks like another is left alone.
    const auto named = std::ranges::find_if(
        values, [&](const auto& value) { return mentions(word, {"{" + value.first + "}"}); });
    if (named != values.end()) word = replaced(word, "{" + named->first + "}", named->second);
  }
  return words;
}

Command as_on_a_judge(Words words, const Words& environment) {
  return {std::move(words),
          joined({"LC_ALL=C.UTF-8", "ONLINE_JUDGE=1"}, environment),
          {},
          reaches_programs};
}

Path unpack_host(const std::string& name, const SourceFile& source) {
  const std::string folder = "runtime/";
  for (const auto& [path, text] : embedded_files()) {
    if (path.starts_with(folder + name)) write_file(source.ours(path.substr(folder.size())), text);
  }
  return source.ours(name);
}

Path require_tool(const Words& names, const std::string& package) {
  if (const auto path = find_program(names)) return *path;
  throw HarnessError("{} is not on PATH. Install it, for example with: sudo apt-get install {}",
                     names.front(), package);
}

}  // namespace crosscheck
