#include "crosscheck/run/languages/local_modules.hpp"

#include <set>

#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

// A folder that only happens to be named may be huge.
constexpr std::size_t most_entries = 3000;

std::vector<Path> files_below(const Path& folder) {
  std::vector<Path> files;
  std::error_code missing;
  constexpr auto options = fs::directory_options::skip_permission_denied;
  for (fs::recursive_directory_iterator entry(folder, options, missing), end;
       entry != end && files.size() < most_entries; entry.increment(missing))
    files.push_back(entry->path());
  std::ranges::sort(files);
  return files;
}

std::set<std::string> names_in(std::string text) {
  const auto is_sign = [](unsigned char c) { return c != '_' && std::ispunct(c) != 0; };
  std::string with_dashes = text;
  std::ranges::replace_if(text, is_sign, ' ');
  std::ranges::replace_if(with_dashes, [&](char c) { return c != '-' && is_sign(c); }, ' ');
  text += " " + with_dashes;
  const std::vector<std::string_view> words = tokens_of(text);
  return {words.begin(), words.end()};
}

}  // namespace

std::vector<Path> local_modules(const SourceFile& source, const Words& extensions) {
  const Path folder = source.original.parent_path();
  std::vector<Path> modules{source.original};
  std::set<std::string> known;
  for (std::size_t i = 0; i < modules.size() && i < most_entries; ++i) {
    for (const std::string& name : names_in(i == 0 ? source.text : read_file(modules[i]))) {
      if (!known.insert(name).second) continue;
      std::vector<Path> files = files_below(folder / name);
      for (const std::string& extension : extensions) files.push_back(folder / (name + extension));
      for (const Path& file : files) {
        if (contains(extensions, file.extension().string()) && is_file(file) &&
            fs::file_size(file) <= max_input_bytes)
          add_once(modules, file);
      }
    }
  }
  modules.erase(modules.begin());
  return modules;
}

}  // namespace crosscheck
