#include "crosscheck/run/languages/compiler_flags.hpp"

#include <algorithm>
#include <regex>
#include <span>

#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/encoding.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// A whole home or temp folder is never shown, but what the user can see in it is what they meant.
void name(CompilerFlags& flags, const Path& path) {
  if (can_be_shown(path) || !fs::is_directory(path)) {
    append(flags.named, {path, fs::weakly_canonical(path)});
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
    for (const Path& folder : folders_in(variable)) {
      if (folder.is_absolute()) name(flags, folder.lexically_normal());
    }
  }
}

void add_with_value(CompilerFlags& flags, const std::string& flag, const std::string& value) {
  if (flag == "-l") {
    flags.for_linking.push_back(flag + value);
  } else if (flag == "-L") {
    const std::string folder = existing(flags, value);
    append(flags.for_linking, {flag + folder, "-Wl,-rpath," + folder});
  } else {
    const bool is_path = flag != "-D" && flag != "-U" && (flag != "-include" || fs::exists(value));
    append(flags.common, {flag, is_path ? existing(flags, value) : value});
  }
}

void add_alone(CompilerFlags& flags, const std::string& word) {
  if (word.starts_with('-') || !fs::exists(word)) {
    flags.common.push_back(word);
    flags.sets_standard = flags.sets_standard || word.starts_with("-std=");
  } else if (fs::is_directory(word)) {
    add_with_value(flags, "-I", word);
  } else {
    flags.for_linking.push_back(existing(flags, word));
  }
}

}  // namespace

CompilerFlags read_flags(const Words& flags) {
  const std::regex with_value("(-I|-L|-isystem|-iquote|-idirafter|-include|-l|-D|-U)(.*)");
  CompilerFlags read;
  name_search_paths(read);
  for (auto word = flags.begin(); word != flags.end(); ++word) {
    std::smatch match;
    if (!std::regex_match(*word, match, with_value)) {
      add_alone(read, *word);
    } else if (match[2].length() > 0) {
      add_with_value(read, match[1], match[2]);
    } else if (++word != flags.end()) {
      add_with_value(read, match[1], *word);
    } else {
      throw UsageError("in --flags, " + match[1].str() + " needs a value");
    }
  }
  return read;
}

std::vector<Path> local_headers(const Path& source) {
  // Other kinds of file stay hidden, since a compiler's error would print them.
  const std::regex include(
      R"re(#\s*include\s*"([^"/][^"]*\.(?:[ch](?:c|h|pp|xx)?|inc|inl|[it]pp))")re");
  if (!fs::exists(source)) return {};
  std::vector<Path> files{source};
  for (std::size_t i = 0; i < files.size(); ++i) {
    for (const std::string& line : split(decode_source(read_file(files[i])))) {
      std::smatch match;
      if (line.size() > 1000 || !std::regex_search(line, match, include)) continue;
      const Path header = (files[i].parent_path() / match[1].str()).lexically_normal();
      if (is_file(header) && !contains(files, header)) files.push_back(header);
    }
  }
  std::vector<Path> headers;
  for (const Path& header : std::span(files).subspan(1))
    append(headers, {header, fs::canonical(header)});
  return headers;
}

std::vector<Path> dependencies_in(const std::string& rule) {
  std::vector<Path> files;
  std::string word;
  for (std::size_t at = 0; at < rule.size(); ++at) {
    const std::string_view pair = std::string_view(rule).substr(at, 2);
    if (pair == "\\ " || pair == "\\#" || pair == "$$") {
      word += rule[++at];
    } else if (rule[at] != ' ' && rule[at] != '\n') {
      word += rule[at];
    } else if (const std::string whole = std::exchange(word, {}); whole.starts_with('/')) {
      files.emplace_back(whole);
    }
  }
  return files;
}

std::vector<Path> shadows_of(const std::vector<Path>& headers, const std::string& text,
                             std::set<Path> folders) {
  constexpr int most_steps = 4;
  std::set<Path> names;
  const std::regex asked(R"re((?:#\s*include|__has_include\s*\()\s*[<"]([^>"\n]{1,200}))re");
  for (std::sregex_iterator match(text.begin(), text.end(), asked), end; match != end; ++match)
    names.insert(match->str(1));
  for (const Path& header : headers) {
    // The system's own are hundreds, and the text names those that the user cares about.
    if (is_within(header, "/usr")) continue;
    folders.insert(header.parent_path());
    Path name = header.filename();
    for (Path above = header.parent_path();
         above.has_filename() && std::ranges::distance(name) <= most_steps;
         above = above.parent_path()) {
      names.insert(name);
      name = above.filename() / name;
    }
  }
  std::vector<Path> shadows;
  for (const Path& folder : folders) {
    for (const Path& name : fs::is_directory(folder) ? names : std::set<Path>{}) {
      if (!fs::is_directory(folder / name)) shadows.push_back(folder / name);
    }
  }
  return shadows;
}

}  // namespace crosscheck
