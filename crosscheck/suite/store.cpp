#include "crosscheck/suite/store.hpp"

#include "crosscheck/system/layout.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck::suite {
namespace {

constexpr const char* result_name = "result.json";
// It holds the path of the problem folder, and is there before any result.
constexpr const char* owner_name = ".folder";
constexpr const char* built_name = ".built";

std::vector<std::string*> files_named_in(FolderResult& result) {
  std::vector<std::string*> files;
  for (Survivor& one : result.mutants.survivors) append(files, {&one.file, &one.source});
  for (BoundResult& one : result.bounds) append(files, {&one.low_file, &one.high_file});
  for (PassingSolution& one : result.passing) files.push_back(&one.file);
  for (Dispute& one : result.disputes) files.push_back(&one.file);
  for (BuiltTest& one : result.built) append(files, {&one.file, &one.answer});
  for (std::string& file : result.answers) files.push_back(&file);
  std::erase_if(files, [](const std::string* file) { return file->empty(); });
  return files;
}

}  // namespace

Path place_for(const Path& dir, const Path& folder) {
  const Path top = fs::absolute(dir).lexically_normal() / "suite";
  const std::string name = folder.has_filename() ? folder.filename() : "problem";
  for (int copy = 1;; ++copy) {
    const Path place = top / (copy == 1 ? name : fmt::format("{}-{}", name, copy));
    if (!exists(place)) write_file(place / owner_name, folder.string());
    if (is_file(place / owner_name) && owner_of(place) == folder.string()) return place;
  }
}

std::string fingerprint_of(const Path& folder, const std::string& options) {
  std::set<std::string> stamps;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(
           folder, fs::directory_options::skip_permission_denied, unreadable)) {
    if (entry.is_regular_file(unreadable))
      stamps.insert(fmt::format("{} {} {}\n", entry.path().string(), entry.file_size(unreadable),
                                entry.last_write_time(unreadable).time_since_epoch().count()));
  }
  return content_name(options + sum_of(stamps));
}

// Its files are stored relative to the place, which can then be moved.
std::optional<FolderResult> stored_result(const Path& place) try {
  const Path file = place / result_name;
  if (!is_file(file)) return std::nullopt;
  const Json json = Json::parse(read_file(file, SIZE_MAX));
  require_known_format(json.at("format"), file);
  FolderResult result = result_in(json.at("result"));
  for (std::string* name : files_named_in(result)) *name = (place / *name).lexically_normal();
  return result;
} catch (const Json::exception&) {
  throw InputError(shown_path(place / result_name) +
                   " is damaged. Remove it, and that folder is done anew");
}

void store_result(const Path& place, FolderResult result) {
  for (std::string* name : files_named_in(result)) *name = Path(*name).lexically_relative(place);
  write_file(place / result_name,
             json_text({{"format", format_version}, {"result", json_of(result)}}),
             Durability::synced);
}

void remove_result(const Path& place, FolderResult result) {
  std::error_code gone;
  for (const std::string* name : files_named_in(result)) {
    if (!is_within(*name, place / holes_name)) continue;
    for (const Path& file :
         {Path(*name), Path(*name).replace_extension(".ans"), Path(*name).parent_path()})
      fs::remove(file, gone);
  }
  fs::remove(place / result_name, gone);
}

void add_built_file(const Path& place, const Path& name, const std::string& text) {
  const Path list = place / built_name;
  write_file(list, (is_file(list) ? read_file(list) : "") + name.string() + '\0');
  write_file(place / name, text);
}

void remove_built_files(const Path& place) {
  std::error_code gone;
  for (const std::string& name :
       is_file(place / built_name) ? split(read_file(place / built_name), '\0') : Words{}) {
    if (is_within((place / name).lexically_normal(), place)) fs::remove(place / name, gone);
  }
  fs::remove(place / built_name, gone);
}

std::vector<Path> places_in(const Path& dir) {
  const Path top = fs::absolute(dir).lexically_normal() / "suite";
  std::vector<Path> places = is_directory(top) ? entries_in(top) : std::vector<Path>{};
  std::erase_if(places, [](const Path& place) { return !is_file(place / owner_name); });
  return places;
}

std::string owner_of(const Path& place) { return read_file(place / owner_name); }

FolderResult merge_place(const Path& from, const Path& dir) {
  const std::string owner = owner_of(from);
  const Path place = place_for(dir, owner);
  if (!is_file(from / result_name)) {
    FolderResult unfinished;
    unfinished.folder = owner;
    unfinished.add_error("its run did not come to an end");
    return unfinished;
  }
  if (!fs::equivalent(from, place)) {
    if (const std::optional<FolderResult> old = stored_result(place)) remove_result(place, *old);
    if (is_file(from / built_name)) remove_built_files(place);
    fs::copy(from, place, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
  }
  return stored_result(place).value();
}

}  // namespace crosscheck::suite
