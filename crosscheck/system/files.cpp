#include "crosscheck/system/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "crosscheck/system/errors.hpp"

namespace crosscheck {

std::string read_file(const Path& path, std::size_t most) {
  const std::string name = path == "-" ? "stdin" : path.string();
  const Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) throw UsageError(with_cause("cannot read " + name));
  std::string bytes;
  bytes.reserve(std::min(file.size(), most));
  std::array<char, 1 << 16> chunk;
  while (const ssize_t got = read(file.number(), chunk.data(), chunk.size())) {
    if (got < 0) throw UsageError(with_cause("cannot read " + name));
    bytes.append(chunk.data(), got);
    if (bytes.size() > most) {
      throw InputError("{}: larger than the limit of {} MiB", name, most >> 20);
    }
  }
  return bytes;
}

void write_file(const Path& path, std::string_view bytes, Durability durability) {
  const std::string failure = "cannot write " + path.string();
  // Renaming over a device or a link, such as /dev/stdout, would replace it.
  const fs::file_status status = fs::symlink_status(path);
  const bool in_place = fs::exists(status) && !fs::is_regular_file(status);
  if (path.has_parent_path()) make_folder(path.parent_path());
  const Path draft = in_place ? path : path.parent_path() / fmt::format(".draft-{}", gettid());
  const Descriptor file(draft, O_WRONLY | O_CREAT | O_TRUNC, 0666);
  if (!file.is_open()) throw HarnessError(with_cause(failure));
  if (in_place) {
    if (!file.write_all(bytes)) throw HarnessError(with_cause(failure));
  } else if (!file.write_all(bytes) ||
             (durability == Durability::synced && fsync(file.number()) != 0) ||
             rename(draft.c_str(), path.c_str()) != 0) {
    const std::string message = with_cause(failure);
    unlink(draft.c_str());
    throw HarnessError(message);
  }
}

void make_folder(const Path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (!error) return;
  const std::string message = "cannot make the folder " + folder.string() + ": " + error.message();
  if (error == std::errc::not_a_directory || error == std::errc::file_exists) {
    throw UsageError(message);
  }
  throw HarnessError(message);
}

void remove_folder(const Path& folder) {
  std::error_code error;
  fs::remove_all(folder, error);
  if (!error) return;
  const auto unlock = [&](const Path& path) {
    if (fs::is_directory(fs::symlink_status(path, error)))
      fs::permissions(path, fs::perms::owner_all, error);
  };
  unlock(folder);
  for (fs::recursive_directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    unlock(entry->path());
  }
  fs::remove_all(folder, error);
}

bool is_file(const Path& path) {
  std::error_code missing;
  return fs::is_regular_file(path, missing);
}

bool is_same_file(const Path& one, const Path& other) {
  std::error_code missing;
  return fs::equivalent(one, other, missing);
}

std::vector<Path> entries_in(const Path& folder) {
  std::error_code missing;
  std::vector<Path> entries(fs::directory_iterator(folder, missing), {});
  std::ranges::sort(entries, {}, &Path::native);
  return entries;
}

std::vector<Path> files_in(const Path& folder, std::string_view extension) {
  if (!fs::is_directory(folder)) return {};
  std::vector<Path> files(fs::directory_iterator(folder), {});
  std::erase_if(files, [&](const Path& file) {
    const std::string name = file.filename();
    return !is_file(file) || name.starts_with('.') || !name.ends_with(extension);
  });
  std::ranges::sort(files, {}, &Path::native);
  return files;
}

bool is_within(const Path& path, const Path& folder) {
  const std::string relative = path.lexically_relative(folder);
  return !relative.empty() && relative != ".." && !relative.starts_with("../");
}

std::string content_name(std::string_view bytes) {
  // FNV-1a, since std::hash may change between releases of the standard library.
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char byte : bytes) hash = (hash ^ byte) * 0x100000001b3;
  return fmt::format("{:016x}", hash);
}

Descriptor lock_folder(const Path& folder) {
  make_folder(folder);
  Descriptor lock(folder / ".lock", O_RDWR | O_CREAT, 0666);
  if (lock.is_open() && flock(lock.number(), LOCK_EX | LOCK_NB) == 0) return lock;
  if (errno != EWOULDBLOCK) throw HarnessError(with_cause("cannot lock " + folder.string()));
  throw UsageError(folder.string() +
                   " is busy: another campaign is using it. Stop that one, or give another --dir");
}

bool is_locked(const Path& folder) {
  const Descriptor lock(folder / ".lock", O_RDONLY);
  return lock.is_open() && flock(lock.number(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

ScratchFolder::ScratchFolder(const Path& parent) {
  make_folder(parent);
  std::string name = fs::canonical(parent) / "crosscheck-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw HarnessError(with_cause("cannot make a folder in " + parent.string()));
  }
  path_ = name;
}

}  // namespace crosscheck
