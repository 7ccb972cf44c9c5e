#include "crosscheck/run/workspace.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <array>

#include "crosscheck/system/errors.hpp"

namespace crosscheck {
namespace {

// A running program may remove what is being listed.
std::vector<Path> entries_below(const Path& folder) {
  std::vector<Path> entries;
  std::error_code gone;
  constexpr auto options = fs::directory_options::skip_permission_denied;
  for (fs::recursive_directory_iterator entry(folder, options, gone), end; entry != end;
       entry.increment(gone)) {
    entries.push_back(entry->path());
  }
  return entries;
}

// The file system's clock is too coarse to tell two tests apart, but any change moves it from zero.
void mark_unchanged(const Descriptor& folder) {
  const std::array<timespec, 2> zero{};
  futimens(folder.number(), zero.data());
}

}  // namespace

std::int64_t bytes_below(const Path& folder) {
  // Empty files must count too.
  constexpr std::int64_t least = 4096;
  std::int64_t bytes = 0;
  for (const Path& entry : entries_below(folder)) {
    struct stat status{};
    if (lstat(entry.c_str(), &status) == 0) bytes += std::max(status.st_blocks * 512, least);
  }
  return bytes;
}

Workspace::Workspace(const std::vector<Path>& linked) {
  make_folder(temp_ / work());
  for (const Path& target : std::set(linked.begin(), linked.end()))
    fs::create_symlink(target, temp_ / work() / target.filename());
}

Descriptor Workspace::add_file(const std::string& name) const {
  make_folder((temp_ / work() / name).parent_path());
  Descriptor file(temp_ / work() / name, O_RDWR | O_CREAT | O_NOFOLLOW, 0600);
  if (!file.is_open()) throw HarnessError(with_cause("cannot make a file in " + temp().string()));
  return file;
}

void Workspace::remember() {
  std::vector<Path> entries = entries_below(temp());
  entries_ = {entries.begin(), entries.end()};
  entries.push_back(temp());
  for (const Path& entry : entries) {
    Descriptor folder(entry, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    if (folder.is_open()) folders_.push_back(std::move(folder));
  }
  std::ranges::for_each(folders_, mark_unchanged);
}

bool Workspace::has_changed() const {
  return std::ranges::any_of(folders_, [](const Descriptor& folder) {
    struct stat status{};
    return fstat(folder.number(), &status) != 0 || status.st_mtime != 0;
  });
}

std::vector<Path> Workspace::new_entries() const {
  std::vector<Path> entries = entries_below(temp());
  std::erase_if(entries, [&](const Path& entry) { return entries_.contains(entry); });
  std::ranges::sort(entries);
  return entries;
}

bool Workspace::restore() {
  std::size_t kept = 0;
  for (const Path& entry : entries_below(temp())) {
    if (entries_.contains(entry)) {
      ++kept;
    } else if (entries_.contains(entry.parent_path()) || entry.parent_path() == temp()) {
      remove_folder(entry);
    }
  }
  std::ranges::for_each(folders_, mark_unchanged);
  return kept == entries_.size();
}

}  // namespace crosscheck
