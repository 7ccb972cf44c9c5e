#include "crosscheck/run/languages/blocks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <utility>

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

bool is_call(std::string_view word) { return word.starts_with("call") || word == "bl"; }

// Other labels only mark places for a debugger or for exceptions.
bool is_target_of_jumps(std::string_view word) {
  return word.ends_with(':') && (!word.starts_with(".L") || word.starts_with(".LBB") ||
                                 std::isdigit(static_cast<unsigned char>(word[2])) != 0);
}

// The code in straight stretches, and the jumps between those.
class ControlFlow {
 public:
  std::size_t place() const { return stretches_.size() - 1; }

  void add(const std::vector<std::string_view>& words, std::string_view line) {
    const std::string_view word = words[0];
    if (is_target_of_jumps(word)) {
      stretches_.emplace_back();
      starts_[word.substr(0, word.size() - 1)] = place();
    } else if (mentions(line, {"_Unwind_Resume", "__assert_fail", "__stack_chk_fail", "__cxa_throw",
                               "__cxa_rethrow", "terminate"}) &&
               is_call(word)) {
      end_stretch({.fails = true});
    } else if (word.starts_with("ret")) {
      end_stretch({.goes_on = false});
    } else if (word.starts_with('j') || word == "b" || word.starts_with("b.") ||
               word.starts_with("cb") || word.starts_with("tb")) {
      end_stretch({words.back(), !word.starts_with("jmp") && word != "b"});
    }
  }

  // For each stretch: whether it cannot come to a normal end. One that only goes round in a
  // cleanup's loop cannot.
  std::vector<bool> dead_ends() const {
    std::vector<bool> is_dead(stretches_.size(), true);
    for (bool has_changed = true; std::exchange(has_changed, false);) {
      for (std::size_t at = stretches_.size(); at-- > 0;) {
        const auto& [target, goes_on, fails] = stretches_[at];
        const auto start = starts_.find(target);
        const bool leaves = start == starts_.end() ? !goes_on : !is_dead[start->second];
        const bool falls_through = goes_on && (at == place() || !is_dead[at + 1]);
        if (!is_dead[at] || fails || (!leaves && !falls_through)) continue;
        is_dead[at] = false;
        has_changed = true;
      }
    }
    return is_dead;
  }

 private:
  struct Stretch {
    std::string_view target = {};
    bool goes_on = true;
    bool fails = false;
  };

  void end_stretch(Stretch how) {
    stretches_.back() = how;
    stretches_.emplace_back();
  }

  std::vector<Stretch> stretches_{1};
  std::map<std::string_view, std::size_t> starts_;
};

}  // namespace

Blocks blocks_in(std::string_view assembly, const std::string& source_name) {
  Blocks made;
  std::map<std::string_view, Owner> owners;
  std::vector<std::vector<int>> blocks;
  ControlFlow flow;
  std::vector<std::size_t> places;
  Owner owner = Owner::header;
  int number = 0;
  bool is_in_block = false;
  for (std::size_t end = 0; (end = assembly.find('\n')) != assembly.npos;
       assembly.remove_prefix(end + 1)) {
    const std::string_view line = assembly.substr(0, end + 1);
    const std::vector<std::string_view> words = tokens_of(line);
    if (words.empty()) continue;
    const bool begins_block = is_call(words[0]) && mentions(line, {"__sanitizer_cov_trace_pc"});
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
      places.push_back(flow.place());
    }
    flow.add(words, line);
    is_in_block = begins_block || (is_in_block && !is_target_of_jumps(words[0]));
    if (is_in_block && owner == Owner::source && number > 0 && std::isalpha(words[0][0]) != 0)
      add_once(blocks.back(), number);
  }
  made.assembly += ".section crosscheck_blocks,\"aw\"\n.balign 8\n";
  const std::vector<bool> is_dead_end = flow.dead_ends();
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    if (blocks[index].empty()) continue;
    made.assembly += fmt::format(".quad .Lcrosscheck{}\n", index);
    made.lines +=
        fmt::format("{:d} {}\n", is_dead_end[places[index]], fmt::join(blocks[index], " "));
  }
  return made;
}

std::vector<Block> read_blocks(const std::string& lines) {
  return mapped(split(lines), [](const std::string& line) {
    const auto number = [](const std::string& word) { return std::stoi(word); };
    return Block{mapped(split(line.substr(2), ' '), number), line.starts_with('1')};
  });
}

}  // namespace crosscheck
