#include "crosscheck/suite/output.hpp"

#include "crosscheck/suite/store.hpp"

namespace crosscheck::suite {

Path Output::add_file(const Path& name, const std::string& text) {
  if (!std::exchange(has_built_, true)) remove_built_files(place_);
  add_built_file(place_, name, text);
  return place_ / name;
}

void Output::add_tests(const std::vector<Pick>& picks, const NewTestNames& names,
                       const std::string& group) {
  std::vector<std::size_t> numbers;
  std::size_t number = names.first;
  const auto named = [&](const std::string& format) -> Path {
    return fmt::format(fmt::runtime(format), number);
  };
  for (const auto& [candidate, reason] : picks) {
    while (exists(spec_.folder / named(names.input)) || !taken_.insert(named(names.input)).second)
      ++number;
    const Case& test = candidate->test;
    const Path answer = add_file(named(names.answer), test.answer.value().text.value());
    const Path input = add_file(named(names.input), test.input);
    if (!names.description.empty()) add_file(named(names.description), reason + "\n");
    files_[content_name(test.input)] = input;
    result_.built.push_back({input, reason, answer, group});
    numbers.push_back(number);
  }
  if (numbers.empty() || !names.entries) return;
  result_.manifest = names.manifest;
  result_.manifest_lines += names.entries(numbers);
}

void Output::add_answer(const StoredTest& test, const std::string& answer) {
  const Path input = spec_.new_tests.input;
  const Path model = spec_.new_tests.answer;
  // Library Checker makes its answers anew each time.
  if (test.input.empty() || input.parent_path() != model.parent_path()) return;
  Path name = test.name;
  if (input.has_extension()) name.replace_extension();
  result_.answers.push_back(add_file(name += model.extension(), answer));
}

std::string Output::file_of(const Case& test) {
  const std::string name = content_name(test.input);
  if (files_.contains(name)) return files_.at(name);
  const Path stem = place_ / holes_name / name.substr(0, 8);
  if (test.answer && test.answer->text) write_file(stem.string() + ".ans", *test.answer->text);
  write_file(stem.string() + ".in", test.input);
  return files_[name] = stem.string() + ".in";
}

std::string Output::save_mutant(const Code& code, const std::string& text) const {
  // Java wants a file to keep its name.
  const Path file = place_ / holes_name / content_name(text).substr(0, 8) / code.file.filename();
  write_file(file, text);
  return file;
}

}  // namespace crosscheck::suite
