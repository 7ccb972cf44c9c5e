#include "crosscheck/run/languages/blocks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "crosscheck/text/lists.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

enum class Owner : std::uint8_t { header, library, source };

// A compiler may escape the odd letters of a name, so the source is known by its folder too.
Owner owner_of(std::string_view directive, const std::string& source_name) {
  if (mentions(directive, {"/include/"}) && !mentions(directive, {"\"./"})) return Owner::library;
  return mentions(directive, {"\"" + source_name + "\"", "\"./" + source_name + "\""})
             ? Owner::source
             : Owner::header;
}

// Other labels only mark places for a debugger or for exceptions.
bool is_target_of_jumps(std::string_view word) {
  return word.ends_with(':') && (!word.starts_with(".L") || word.starts_with(".LBB") ||
                                 std::isdigit(static_cast<unsigned char>(word[2])) != 0);
}

}  // namespace

Blocks blocks_in(std::string_view assembly, const std::string& source_name) {
  Blocks made;
  std::map<std::string_view, Owner> owners;
  std::vector<std::set<int>> blocks;
  Owner owner = Owner::header;
  int number = 0;
  bool is_in_block = false;
  for (std::size_t end = 0; (end = assembly.find('\n')) != assembly.npos;
       assembly.remove_prefix(end + 1)) {
    const std::string_view line = assembly.substr(0, end + 1);
    const std::vector<std::string_view> words = tokens_of(line);
    if (words.empty()) continue;
    const bool begins_block = (words[0].starts_with("call") || words[0] == "bl") &&
                              mentions(line, {"__sanitizer_cov_trace_pc"});
    if (begins_block && owner == Owner::library) continue;
    made.assembly += line;
    if (words[0] == ".file" && words.size() > 2) owners[words[1]] = owner_of(line, source_name);
    if (words[0] == ".loc" && words.size() > 2) {
      owner = owners[words[1]];
      number = static_cast<int>(whole_in(words[2]).value_or(0));
    }
    if (begins_block) {
      made.assembly += fmt::format(".Lcrosscheck{}:\n", blocks.size());
      blocks.emplace_back();
    }
    is_in_block = begins_block || (is_in_block && !is_target_of_jumps(words[0]));
    if (is_in_block && owner == Owner::source && number > 0 && std::isalpha(words[0][0]) != 0)
      blocks.back().insert(number);
  }
  made.assembly += ".section crosscheck_blocks,\"aw\"\n.balign 8\n";
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    if (blocks[index].empty()) continue;
    made.assembly += fmt::format(".quad .Lcrosscheck{}\n", index);
    made.lines += fmt::format("{}\n", fmt::join(blocks[index], " "));
  }
  return made;
}

std::vector<std::vector<int>> lines_of_blocks(const std::string& lines) {
  return mapped(split(lines), [](const std::string& line) {
    return mapped(split(line, ' '), [](const std::string& number) { return std::stoi(number); });
  });
}

}  // namespace crosscheck
