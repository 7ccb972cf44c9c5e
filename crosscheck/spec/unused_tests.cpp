#include <fmt/format.h>

#include <regex>

#include "crosscheck/run/program.hpp"
#include "crosscheck/spec/formats/formats.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

bool looks_like_input(const Path& file) {
  static const std::regex name(R"((^|[^a-z])(in|inp|input)($|[^a-z])|^\d+(\.txt|\.dat)?$)",
                               std::regex::icase);
  static const std::regex other(
      R"(\.(ya?ml|md|tex|png|jpe?g|svg|pdf|desc|hint|ans|out|interaction|statement|download)$)",
      std::regex::icase);
  const std::string own = file.filename();
  return std::regex_search(own, name) && !std::regex_search(own, other) && !is_source(file);
}

}  // namespace

void name_unused_tests(ProblemSpec& spec, const Tree& tree, const Path& top) {
  std::set<Path> used;
  for (const StoredTest& test : spec.tests) used.insert({test.input, test.answer});
  for (const HelperTest& test : spec.helper_tests) used.insert(test.input);
  std::set<Path> named;
  for (const Note& note : spec.left_out) named.insert(note.facts.back());

  std::map<Path, std::vector<Path>> by_folder;
  for (const Path& name : tree.files_below(top)) {
    if (looks_like_input(name) && !used.contains(tree.at(name)) && !named.contains(name))
      by_folder[name.parent_path()].push_back(name);
  }
  for (const auto& [folder, names] : by_folder) {
    const std::string others =
        names.size() > 1 ? " and " + counted(names.size() - 1, "more file") + " there" : "";
    spec.leave_out(fmt::format("{}{}, which {} like a test, but not one that we run in this format",
                               names.front().string(), others,
                               names.size() > 1 ? "look" : "looks"));
  }
}

}  // namespace crosscheck
