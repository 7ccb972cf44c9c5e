// Kattis/ICPC: how a file or a folder becomes a program.
#include <regex>

#include "crosscheck/run/program.hpp"
#include "crosscheck/spec/formats/kattis.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

using Files = std::map<Path, std::string>;

Files files_of_program(const Package& package, const Path& folder) {
  Files files;
  for (const Path& name : package.tree.files_below(folder)) {
    const Path path = package.tree.at(name);
    if (file_size(path) <= max_input_bytes)
      files[name.lexically_relative(folder)] = package.with_constants(read_file(path));
  }
  return files;
}

// A legacy package may be from the years when `python` meant Python 2.
bool is_python_2(const std::string& text, bool is_legacy) {
  const std::string first = text.substr(0, text.find('\n'));
  if (first.starts_with("#!") && mentions(first, {"python2", "pypy2"})) return true;
  if (!is_legacy || (first.starts_with("#!") && mentions(first, {"python3", "pypy3"})))
    return false;
  // One that is written for both versions may still have forgotten a name.
  if (mentions(text, {"NameError", "version_info"}))
    return mentions(text, {"xrange("}) && !mentions(text, {"xrange =", "xrange=", "as xrange"});
  const std::regex old(R"(^[^#]*(\b(raw_input|xrange)\s*\(|(^|[:;])\s*print\s+["'\w]))");
  return std::ranges::any_of(split(text), [&](const std::string& line) {
    return line.size() < 300 && std::regex_search(line, old);
  });
}

// The source that has the usual name, or else a main function, or else the first.
Path entry_among(const Files& files) {
  std::multimap<int, Path> ranked;
  for (const auto& [name, text] : files) {
    if (!is_source(name) || name.has_parent_path()) continue;
    const bool is_usual = contains(Words{"__main__", "main", "Main"}, name.stem().string());
    ranked.emplace(is_usual                                                   ? 0
                   : mentions(text, {"main(", "main (", "Main(", "__main__"}) ? 1
                                                                              : 2,
                   name);
  }
  return ranked.empty() ? Path() : ranked.begin()->second;
}

}  // namespace

std::optional<Code> package_program(const Package& package, const Path& name, const Files& given,
                                    const Path& entry) {
  const Tree& tree = package.tree;
  const bool is_folder = tree.has_folder(name);
  if (!is_folder && (!tree.has_file(name) || is_no_program(name))) return std::nullopt;
  Code code{.file = tree.at(name), .title = tree.at(name), .boundary = tree.repository()};
  if (name.is_relative() && !contains(name, "..")) code.place = name;
  code.companions = is_folder
                        ? files_of_program(package, name)
                        : Files{{name.filename(), package.with_constants(read_file(code.file))}};
  for (const auto& [other, text] : given) code.companions[other] = text;
  if (!is_folder && !is_source(name)) {
    if (!code.text().starts_with("#!/")) return std::nullopt;
    code.companions = {{"run", code.text()}};
  }
  code.is_scripted = code.companions.contains("build") || code.companions.contains("run");
  if (code.is_scripted) return code;
  const Path start = code.companions.contains(entry) ? entry : entry_among(code.companions);
  if (start.empty()) return std::nullopt;
  code.file = tree.at((is_folder ? name : name.parent_path()) / start);
  if (start.extension() == ".C") code.extension = ".cpp";
  if (start.extension() == ".py" && is_python_2(code.text(), package.is_legacy))
    code.extension = ".py2";
  if (package.is_legacy) code.standards = {"-std=gnu++17", "-std=gnu++20", "-std=gnu++14"};
  return code;
}

Files included_files(const Package& package, const Path& entry) {
  static const std::map<Path, std::string> languages{
      {".c", "c"},           {".cc", "cpp"},      {".cpp", "cpp"},     {".cxx", "cpp"},
      {".c++", "cpp"},       {".C", "cpp"},       {".java", "java"},   {".kt", "kotlin"},
      {".py", "python3"},    {".py3", "python3"}, {".py2", "python2"}, {".rs", "rust"},
      {".js", "javascript"}, {".cs", "csharp"},   {".go", "go"}};
  const auto language = languages.find(entry.extension());
  const bool has_own =
      language != languages.end() && package.tree.has_folder("include/" + language->second);
  return files_of_program(package, "include/" + (has_own ? language->second : "default"));
}

bool is_no_program(const Path& name) {
  const Words leavings{".exe", ".bin", ".out",  ".o",        ".class",    ".pyc", ".txt", ".md",
                       ".h",   ".hpp", ".yaml", ".template", ".disabled", ".bak", ".orig"};
  return name.string().ends_with('~') || contains(leavings, name.extension().string()) ||
         contains(Words{"Makefile", "README", "__pycache__"}, name.filename().string());
}

}  // namespace crosscheck
