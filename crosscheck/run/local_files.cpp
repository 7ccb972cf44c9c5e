#include "crosscheck/run/local_files.hpp"

#include <algorithm>
#include <regex>

#include "crosscheck/run/program.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// "output.txt" and "a.out", but not "timeout.log".
bool is_named_like_output(const Path& file) {
  static const std::regex name("output|(^|[^a-z])out($|[^a-z])", std::regex::icase);
  const std::string own = file.filename();
  return !own.starts_with('.') && std::regex_search(own, name);
}

// What was left of a run by hand must not take the place of a test.
bool is_named_like_test(const Path& file) {
  static const std::regex name("input|(^|[^a-z])inp?($|[^a-z])", std::regex::icase);
  return is_named_like_output(file) || std::regex_search(file.filename().string(), name);
}

// Whether the text has this name, as a path that starts in its own folder. A name with no dot may
// be any word, so it counts only in quotes.
bool names_for_reading(const std::string& text, const std::string& name, bool is_whole) {
  static const std::regex in_quotes(R"((["'`](\.?/)?|\}/)$)");
  static const std::regex bare(R"((^|[^\w./-])(\./)?$)");
  static const std::regex goes_on(R"(^[\w.-])");
  static const std::regex mode(R"(^["']\s*,\s*(mode\s*=\s*)?["'][wax])");
  static const std::regex writer(
      R"((ofstream\s*\w*|Writer|OutputStream|PrintStream|[Cc]reate|>)[\s("']*$)");
  bool is_named = false;
  for (std::size_t at = 0; (at = text.find(name, at)) != std::string::npos; at += name.size()) {
    const std::size_t around = std::min<std::size_t>(at, 40);
    const std::string before = text.substr(at - around, around);
    const std::string after = text.substr(at + name.size(), 40);
    const bool may_be_bare = is_whole && mentions(name, {"."});
    if (std::regex_search(after, goes_on) ||
        !(std::regex_search(before, in_quotes) || (may_be_bare && std::regex_search(before, bare))))
      continue;
    if (std::regex_search(after, mode) || std::regex_search(before, writer)) return false;
    is_named = true;
  }
  return is_named;
}

}  // namespace

LocalFiles::Setting LocalFiles::setting() const {
  const std::scoped_lock lock(mutex_);
  return setting_;
}

void LocalFiles::learn_from(const Use& use, const Setting& used) {
  const auto has_mark = [&](const char* name) {
    return contains(use.new_files, name, &Path::filename);
  };
  const std::scoped_lock lock(mutex_);
  if (used != setting_) return;
  std::string& stand_ins = setting_.stand_ins;
  has_taken_stream_ = has_taken_stream_ || has_mark(".took-a-stream");
  has_read_stdin_ = has_read_stdin_ || use.read_stdin;
  has_printed_ = has_printed_ || use.printed;
  const bool shuns_stdin = reads_input_ && use.had_input && !has_read_stdin_;
  if (shuns_stdin && !setting_.data.empty()) {
    for (const Path& link : std::exchange(setting_.data, {})) fs::remove(link);
  } else if (shuns_stdin && has_mark(".missed-input") && !mentions(stand_ins, {"r"})) {
    stand_ins += 'r';
  } else if (!has_printed_ && has_mark(".missed-output") && !mentions(stand_ins, {"w"})) {
    stand_ins += 'w';
  }
}

Path LocalFiles::output_among(const Use& use, bool may_be_silent) {
  const auto found = std::ranges::find_if(use.new_files, is_named_like_output);
  const std::scoped_lock lock(mutex_);
  if (found == use.new_files.end() || use.printed || has_printed_ ||
      (may_be_silent && !has_taken_output_))
    return {};
  has_taken_output_ = true;
  return *found;
}

bool LocalFiles::has_stood_in() const {
  const std::scoped_lock lock(mutex_);
  return has_taken_stream_ || mentions(setting_.stand_ins, {"r"}) ||
         (has_taken_output_ && !has_printed_);
}

std::vector<Path> data_files_beside(const Path& helper, const std::string& text) {
  std::vector<Path> files;
  for (const Path& file : entries_in(helper.parent_path())) {
    const std::string name = file.filename();
    if (name.starts_with('.') || file == helper || is_source(file) || is_named_like_test(file))
      continue;
    // words3.txt may be put together of "words", a number and ".txt".
    const std::string start = name.substr(0, name.find_first_of("0123456789"));
    const bool is_numbered = start.size() > 1 && start != name && file.has_extension() &&
                             mentions(text, {file.extension().string()});
    if (names_for_reading(text, name, true) ||
        (is_numbered && names_for_reading(text, start, false)))
      files.push_back(file);
  }
  return files;
}

}  // namespace crosscheck
