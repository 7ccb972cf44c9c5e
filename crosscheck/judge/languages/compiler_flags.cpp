#include "crosscheck/judge/languages/compiler_flags.hpp"

#include <algorithm>
#include <regex>
#include <sstream>

#include "crosscheck/input/encoding.hpp"
#include "crosscheck/system/errors.hpp"

namespace crosscheck {
namespace {

namespace fs = std::filesystem;

// A whole home or temp folder is never shown, but what the user can see in it is what they meant.
void name(CompilerFlags& flags, const Path& path) {
  if (can_be_shown(path) || !fs::is_directory(path)) {
    flags.named.insert(flags.named.end(), {path, fs::weakly_canonical(path)});
    return;
  }
  for (const auto& entry : fs::directory_iterator(path)) {
    if (!entry.path().filename().string().starts_with('.')) flags.named.push_back(entry.path());
  }
}

std::string existing(CompilerFlags& flags, const std::string& given) {
  if (!fs::exists(given)) throw UsageError("--flags names " + given + ", which does not exist");
  const Path path = fs::canonical(given);
  name(flags, path);
  return path;
}

void name_search_paths(CompilerFlags& flags) {
  for (const char* variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"}) {
    const char* value = std::getenv(variable);
    std::istringstream folders(value != nullptr ? value : "");
    for (std::string folder; std::getline(folders, folder, ':');) {
      if (folder.starts_with('/')) name(flags, Path(folder).lexically_normal());
    }
  }
}

}  // namespace

CompilerFlags read_flags(const Words& flags) {
  const std::regex with_value("(-I|-L|-isystem|-iquote|-idirafter|-include|-l|-D|-U)(.*)");
  CompilerFlags read;
  name_search_paths(read);
  for (auto word = flags.begin(); word != flags.end(); ++word) {
    read.sets_standard = read.sets_standard || word->starts_with("-std=");
    std::smatch match;
    if (!std::regex_match(*word, match, with_value)) {
      const bool is_file = !word->starts_with('-') && fs::is_regular_file(*word);
      if (!word->starts_with('-') && fs::is_directory(*word)) {
        read.common.insert(read.common.end(), {"-I", existing(read, *word)});
      } else {
        (is_file ? read.for_linking : read.common)
            .push_back(is_file ? existing(read, *word) : *word);
      }
      continue;
    }
    const std::string flag = match[1];
    if (match[2].length() == 0 && ++word == flags.end())
      throw UsageError("in --flags, " + flag + " needs a value");
    const std::string value = match[2].length() > 0 ? match[2] : *word;
    if (flag == "-l") {
      read.for_linking.push_back(flag + value);
    } else if (flag == "-L") {
      const std::string folder = existing(read, value);
      read.for_linking.insert(read.for_linking.end(), {flag + folder, "-Wl,-rpath," + folder});
    } else {
      const bool is_path =
          flag != "-D" && flag != "-U" && (flag != "-include" || fs::exists(value));
      read.common.insert(read.common.end(), {flag, is_path ? existing(read, value) : value});
    }
  }
  return read;
}

std::vector<Path> local_headers(const Path& source) {
  // Other kinds of file stay hidden, since a compiler's error would print them.
  const std::regex include(
      R"re(#\s*include\s*"([^"/][^"]*\.(?:[ch](?:c|h|pp|xx)?|inc|inl|[it]pp))")re");
  std::vector<Path> files{source};
  for (std::size_t i = 0; i < files.size(); ++i) {
    std::istringstream lines(decode_source(read_file(files[i])));
    for (std::string line; std::getline(lines, line);) {
      std::smatch match;
      if (line.size() > 1000 || !std::regex_search(line, match, include)) continue;
      const Path header = (files[i].parent_path() / match[1].str()).lexically_normal();
      std::error_code ignored;
      if (fs::is_regular_file(header, ignored) && std::ranges::count(files, header) == 0)
        files.push_back(header);
    }
  }
  files.erase(files.begin());
  return files;
}

}  // namespace crosscheck
