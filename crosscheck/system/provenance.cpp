#include "crosscheck/system/provenance.hpp"

#include <fmt/format.h>
#include <sys/utsname.h>

#include <fstream>
#include <map>

#include "crosscheck/system/json.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/process.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

std::string cpu_name() {
  std::ifstream facts("/proc/cpuinfo");
  std::map<std::string, std::string, std::less<>> first_core;
  for (std::string line; std::getline(facts, line) && !line.empty();) {
    const std::size_t colon = line.find(':');
    first_core.emplace(trimmed(std::string_view(line).substr(0, colon)),
                       trimmed(std::string_view(line).substr(colon + 1)));
  }
  // Virtual machines give one name to several generations.
  if (first_core.contains("cpu family")) {
    return fmt::format("{} (family {}, model {})", first_core["model name"],
                       first_core["cpu family"], first_core["model"]);
  }
  utsname system{};
  uname(&system);
  return std::string(trimmed(fmt::format("{} {} {}", system.machine, first_core["CPU implementer"],
                                         first_core["CPU part"])));
}

std::string note_called(const char* name) {
  return fs::exists(data_path(name)) ? read_file(data_path(name)) : "";
}

// The commit, and on further lines what differs from it.
std::string state_of_source() {
  const std::optional<Path> source = checkout();
  if (!source) return note_called("commit");
  // A result that is saved after Ctrl-C needs this too.
  const Uninterrupted whole;
  const Completed run =
      run_command({{"sh", "-c", note_called("describe-source")}, {}, *source}, 20);
  return run.ok() ? run.output : "";
}

}  // namespace

std::string Provenance::text() const {
  const std::string source =
      commit.empty() ? "an unknown commit"
                     : fmt::format("commit {:.12}{}", commit, changed ? " with changes" : "");
  return on_one_line(fmt::format("{}, {}, {}", source,
                                 compiler.empty() ? "an unknown compiler" : compiler,
                                 cpu.empty() ? "an unknown CPU" : cpu));
}

const Provenance& own_provenance() {
  static const Provenance provenance = [] {
    const std::string state(trimmed(state_of_source()));
    const std::size_t end = state.find('\n');
    return Provenance{state.substr(0, end), end != std::string::npos, cpu_name(),
                      note_called("compiler")};
  }();
  return provenance;
}

void to_json(Json& json, const Provenance& provenance) {
  const auto& [commit, changed, cpu, compiler] = provenance;
  json = {{"commit", commit}, {"changed", changed}, {"cpu", cpu}, {"compiler", compiler}};
}

void from_json(const Json& json, Provenance& provenance) {
  provenance = {json.value("commit", ""), json.value("changed", false), json.value("cpu", ""),
                json.value("compiler", "")};
}

}  // namespace crosscheck
