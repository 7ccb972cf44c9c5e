#include "crosscheck/run/languages/addresses.hpp"

#include "crosscheck/run/languages/compile.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

std::map<std::uint64_t, int> source_lines_at(const std::set<std::uint64_t>& addresses,
                                             const Path& executable, const SourceFile& source) {
  constexpr std::size_t most_addresses = 20'000;
  const std::optional<Path> tool = find_program({"addr2line"});
  if (!tool || addresses.empty()) return {};
  Words words{*tool, "--addresses", "--inlines", "--basenames", "--exe", executable};
  for (const std::uint64_t address : addresses | std::views::take(most_addresses))
    words.push_back(fmt::format("{:x}", address));
  const std::string own = source.copy.filename().string() + ":";
  std::map<std::uint64_t, int> lines;
  std::uint64_t address = 0;
  for (const std::string& line : split(compile(words, source, {}).output)) {
    const long number = line.starts_with(own) ? std::strtol(&line[own.size()], nullptr, 10) : 0;
    if (number > 0)
      lines.emplace(address, number);
    else if (line.starts_with("0x"))
      address = std::strtoull(line.c_str(), nullptr, 16);
  }
  return lines;
}

}  // namespace crosscheck
