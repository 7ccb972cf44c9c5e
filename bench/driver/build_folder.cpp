#include "bench/driver/build_folder.hpp"

#include <algorithm>
#include <sstream>

#include "crosscheck/system/layout.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

namespace fs = std::filesystem;

std::string ask_ninja(const Path& build, const Words& question) {
  if (!fs::exists(build / "build.ninja") || !find_program({"ninja"})) return "";
  const Completed run = run_command({joined({"ninja", "-t"}, question), {}, build});
  return run.ok() ? run.output : "";
}

// Compares what two builds compile. Generated files and commands hold the builds' own paths.
class Twins {
 public:
  Twins(const BuildFolder& ours, const BuildFolder& theirs) : ours_(ours), theirs_(theirs) {}

  std::string in_our_terms(const std::string& text) const {
    return replaced(replaced(text, theirs_.build.string(), ours_.build), theirs_.source.string(),
                    ours_.source);
  }

  bool are_alike(const Path& ours) {
    const auto [known, is_new] = alike_.try_emplace(ours);
    if (is_new) known->second = compare(ours);
    return known->second;
  }

 private:
  bool compare(const Path& ours) const {
    const bool is_generated = is_within(ours, ours_.build);
    if (!is_generated && !is_within(ours, ours_.source)) return true;
    const Path theirs = is_generated ? theirs_.build / ours.lexically_relative(ours_.build)
                                     : theirs_.source / ours.lexically_relative(ours_.source);
    if (!fs::exists(theirs)) return false;
    const std::string text = read_file(theirs, SIZE_MAX);
    return read_file(ours, SIZE_MAX) == (is_generated ? in_our_terms(text) : text);
  }

  const BuildFolder& ours_;
  const BuildFolder& theirs_;
  std::map<Path, bool> alike_;
};

}  // namespace

std::optional<BuildFolder> BuildFolder::own() {
  const std::optional<Path> source = checkout();
  if (!source) return std::nullopt;
  return BuildFolder{*source, data_path("checkout").parent_path().parent_path().parent_path()};
}

Path BuildFolder::bench_program() const {
  const Path in_bin = build / "bin/crosscheck-bench";
  return fs::exists(in_bin) ? in_bin : build / "crosscheck-bench";
}

std::map<std::string, std::string> BuildFolder::commands() const {
  std::map<std::string, std::string> commands;
  std::istringstream lines(ask_ninja(build, {"commands", "crosscheck-bench"}));
  for (std::string line; std::getline(lines, line);) {
    const std::size_t output = line.rfind(" -o ");
    const std::size_t end = line.find(" -c ", output);
    if (end == std::string::npos) continue;
    // What comes before the first flag is the compiler, and perhaps a launcher.
    commands[line.substr(output + 4, end - output - 4)] = line.substr(line.find(" -"));
  }
  return commands;
}

std::map<std::string, std::vector<Path>> BuildFolder::ingredients() const {
  std::map<std::string, std::vector<Path>> files;
  std::istringstream lines(ask_ninja(build, {"deps"}));
  std::vector<Path>* current = nullptr;
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with(' ')) {
      current = line.ends_with("(VALID)") ? &files[line.substr(0, line.find(": #deps"))] : nullptr;
    } else if (current != nullptr) {
      current->push_back((build / trimmed(line)).lexically_normal());
    }
  }
  std::erase_if(files, [&](const auto& entry) {
    std::error_code missing;
    const auto built = fs::last_write_time(build / entry.first, missing);
    return std::ranges::any_of(entry.second, [&](const Path& file) {
      return missing || fs::last_write_time(file, missing) > built || missing;
    });
  });
  return files;
}

std::set<std::string> reusable_objects(const BuildFolder& ours, const BuildFolder& theirs) {
  Twins twins(ours, theirs);
  const auto our_commands = ours.commands();
  const auto ingredients = ours.ingredients();
  std::set<std::string> reusable;
  bool needs_headers = false;
  const auto is_header = [](const std::string& object) {
    return object.ends_with(".pch") || object.ends_with(".gch");
  };
  for (const auto& [object, command] : theirs.commands()) {
    const bool is_same = our_commands.contains(object) && ingredients.contains(object) &&
                         our_commands.at(object) == twins.in_our_terms(command) &&
                         std::ranges::all_of(ingredients.at(object), [&](const Path& file) {
                           return is_header(file) || twins.are_alike(file);
                         });
    if (is_same) reusable.insert(object);
    needs_headers |= !is_same && mentions(command, {"cmake_pch"});
  }
  // A precompiled header holds its own path, so a copy is good only if nothing reads it.
  if (needs_headers) std::erase_if(reusable, is_header);
  return reusable;
}

}  // namespace crosscheck
