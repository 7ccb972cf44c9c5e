#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "crosscheck/system/descriptor.hpp"

namespace crosscheck {

namespace fs = std::filesystem;
using Path = fs::path;

inline constexpr std::size_t max_input_bytes = std::size_t{16} << 20;

// "-" is standard input. Throws UsageError if the file is unreadable or longer than `most`.
std::string read_file(const Path& path, std::size_t most = max_input_bytes);

enum class Durability : bool { cached, synced };

// Makes the folders on the way. Readers see the old contents or the new, never a part.
void write_file(const Path& path, std::string_view bytes,
                Durability durability = Durability::cached);

void make_folder(const Path& folder);

// With all that is in it, even what a program has made unreadable. Links are not followed.
void remove_folder(const Path& folder);

// These three take what cannot be reached for missing.
bool is_file(const Path& path);
bool is_same_file(const Path& one, const Path& other);
// By name, and with all kinds of entry.
std::vector<Path> entries_in(const Path& folder);

// The regular files directly in `folder`, by name. A missing folder has none.
std::vector<Path> files_in(const Path& folder, std::string_view extension = {});

// By their names alone, which must both be absolute and normal. A folder is within itself.
bool is_within(const Path& path, const Path& folder);

// Sixteen hex digits that depend on the bytes alone.
std::string content_name(std::string_view bytes);

// Held until the descriptor closes, however the process ends. Throws UsageError if it is taken.
Descriptor lock_folder(const Path& folder);
bool is_locked(const Path& folder);

// A new folder, removed with everything in it.
class ScratchFolder {
 public:
  explicit ScratchFolder(const Path& parent = std::filesystem::temp_directory_path());
  ScratchFolder(ScratchFolder&&) = delete;
  ~ScratchFolder() { remove_folder(path_); }

  const Path& path() const { return path_; }
  Path operator/(const Path& name) const { return path_ / name; }

 private:
  Path path_;
};

}  // namespace crosscheck
