// Inputs with their answers, and nothing else.
#include <fmt/format.h>

#include "crosscheck/folder/formats/formats.hpp"

namespace crosscheck {
namespace {

// In the folder, or one level down, as in tests/. Any deeper, it would be a folder of problems.
std::vector<Path> plain_inputs(const Tree& tree) {
  std::vector<Path> names = tree.names_in("");
  for (const char* below : {"test", "tests", "data", "sample", "samples", "secret", "cases"})
    std::ranges::copy(tree.names_in(below), std::back_inserter(names));
  std::erase_if(
      names, [&](const Path& name) { return name.extension() != ".in" || !tree.has_file(name); });
  return names;
}

Path plain_answer(const Tree& tree, Path name) {
  for (const char* extension : {".out", ".ans"}) {
    if (tree.has_file(name.replace_extension(extension))) return tree.at(name);
  }
  return {};
}

}  // namespace

bool is_plain(const Tree& tree) { return !plain_inputs(tree).empty(); }

Kit read_plain(const Tree& tree) {
  Kit kit;
  for (const Path& name : plain_inputs(tree)) {
    kit.tests.push_back({name, tree.at(name), plain_answer(tree, name)});
    if (!kit.tests.back().has_answer())
      kit.left_out.push_back(
          fmt::format("the answer to {}, which has no .out or .ans", name.string()));
  }
  return kit;
}

}  // namespace crosscheck
