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

bool is_named_like_input(const Path& file) {
  static const std::regex name("input|(^|[^a-z])inp?($|[^a-z])", std::regex::icase);
  return std::regex_search(file.filename().string(), name);
}

// What was left of a run by hand must not take the place of a test.
bool is_named_like_test(const Path& file) {
  return is_named_like_output(file) || is_named_like_input(file);
}

// A generator may write its answer too, and may say on stdout what it has done.
std::vector<Path> inputs_among(const LocalFiles::Use& use) {
  static const std::regex answer(R"(answer|expect|\.(ans|a|log)$)", std::regex::icase);
  static const std::regex report(R"(generat|creat|writ|wrote|saved|success|\bdone\b)",
                                 std::regex::icase);
  std::vector<Path> files = use.new_files;
  if (files.empty()) return files;
  std::erase_if(files, [](const Path& file) {
    return file.filename().string().starts_with('.') ||
           !fs::is_regular_file(fs::symlink_status(file));
  });
  const auto keep_if_any = [&](const auto& is_wanted) {
    return std::ranges::any_of(files, is_wanted) &&
           (std::erase_if(files, std::not_fn(is_wanted)), true);
  };
  keep_if_any([](const Path& file) {
    return !is_named_like_output(file) && !std::regex_search(file.filename().string(), answer);
  });
  if (keep_if_any(is_named_like_input)) return files;
  const std::string said(trimmed(use.output.substr(0, 1000)));
  return said.empty() || std::regex_search(said, report) ? files : std::vector<Path>{};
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
  if (part_ == Part::writes_the_input && !has_made_input_) make_room_to_write(use);
  if (used != setting_) return;
  const bool shuns_stdin = part_ == Part::reads_the_input && use.had_input && !has_read_stdin_;
  if (shuns_stdin && !setting_.data.empty()) {
    for (const Path& link : std::exchange(setting_.data, {})) fs::remove(link);
  } else if (shuns_stdin && has_mark(".missed-input") && !mentions(stand_ins, {"r"})) {
    stand_ins += 'r';
  } else if (!has_printed_ && has_mark(".missed-output") && !mentions(stand_ins, {"w"})) {
    stand_ins += 'w';
  }
}

// What is left of a run by hand was taken for data, and cannot be written to.
void LocalFiles::make_room_to_write(const Use& use) {
  has_made_input_ = !inputs_among(use).empty();
  if (has_made_input_ || (has_printed_ && use.errors.empty())) return;
  const bool is_refused = mentions(use.errors, {"ead-only file system"});
  std::erase_if(setting_.data, [&](const Path& link) {
    const bool is_in_the_way =
        use.errors.empty() || (is_refused && mentions(use.errors, {link.filename().string()}));
    return is_in_the_way && fs::remove(link);
  });
  setting_.folders = folders_;
  std::erase_if(setting_.folders, [&](const std::string& name) {
    return contains(setting_.data, Path(name), &Path::filename);
  });
}

Path LocalFiles::output_among(const Use& use, bool may_be_silent, std::size_t turn) {
  if (part_ == Part::writes_the_input) {
    const std::vector<Path> inputs = inputs_among(use);
    return inputs.empty() ? Path() : inputs[turn % inputs.size()];
  }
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

Words folders_named_in(const std::string& text, const Path& folder) {
  Words names;
  for (const Path& entry : entries_in(folder)) {
    std::error_code unreadable;
    const std::string name = entry.filename();
    if (fs::is_directory(entry, unreadable) &&
        mentions(text, {name + "/", name + "\"", name + "'"}))
      names.push_back(name);
  }
  return names;
}

}  // namespace crosscheck
