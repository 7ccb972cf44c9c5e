#include "crosscheck/run/cache.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "crosscheck/run/workspace.hpp"
#include "crosscheck/system/json.hpp"

namespace crosscheck {
namespace {

constexpr const char* manifest_name = "manifest";

std::optional<Path> cache_folder() {
  for (const Path& folder : {Path(variable("XDG_CACHE_HOME")), Path(variable("HOME")) / ".cache"}) {
    if (folder.is_absolute()) return folder / "crosscheck/builds";
  }
  return std::nullopt;
}

std::int64_t most_bytes() {
  const std::int64_t megabytes =
      std::strtoll(variable("CROSSCHECK_CACHE_MB", "1024").c_str(), nullptr, 10);
  return std::clamp<std::int64_t>(megabytes, 0, 1'000'000'000) << 20;
}

std::int64_t nanoseconds(const timespec& time) {
  return time.tv_sec * 1'000'000'000 + time.tv_nsec;
}

// By the clock that dates files.
std::int64_t now() {
  timespec time{};
  clock_gettime(CLOCK_REALTIME_COARSE, &time);
  return nanoseconds(time);
}

std::int64_t changed_at(const Path& file) {
  struct stat status{};
  return stat(file.c_str(), &status) == 0 ? nanoseconds(status.st_ctim) : 0;
}

// To read all of a precompiled header would take much of the time that it saves.
std::string fingerprint_of(const Path& product) {
  const Descriptor file(product, O_RDONLY);
  return fmt::format("{} {}", file.size(), std::hash<std::string>{}(file.contents(8 << 20)));
}

void link_or_copy(const Path& from, const Path& to) {
  std::error_code on_another_disk;
  fs::create_hard_link(from, to, on_another_disk);
  if (on_another_disk) fs::copy_file(from, to);
}

void discard(const Path& entry) {
  const ScratchFolder bin(entry.parent_path());
  std::error_code is_gone;
  fs::rename(entry, bin / "entry", is_gone);
}

// What was used longest ago goes first, and so in time does what a killed run left.
void trim(const Path& cache) {
  std::vector<std::pair<fs::file_time_type, Path>> entries;
  std::error_code is_gone;
  for (const auto& entry : fs::directory_iterator(cache))
    entries.emplace_back(entry.last_write_time(is_gone), entry.path());
  std::ranges::sort(entries, std::greater{});
  std::int64_t bytes = 0;
  for (const auto& [used, entry] : entries) {
    // This bounds the number of entries too.
    bytes += std::max<std::int64_t>(bytes_below(entry), 1 << 20);
    if (bytes > most_bytes()) discard(entry);
  }
}

}  // namespace

bool has_large_cache() {
  const std::optional<Path> cache = cache_folder();
  if (!cache || most_bytes() < std::int64_t{512} << 20) return false;
  std::error_code ignored;
  fs::create_directories(*cache, ignored);
  return access(cache->c_str(), W_OK) == 0;
}

std::string stamp_of(const Path& file) {
  struct stat status{};
  if (stat(file.c_str(), &status) != 0) return "";
  return fmt::format("{} {} {}", status.st_size, status.st_ino, nanoseconds(status.st_ctim));
}

CacheEntry::CacheEntry(std::string key, Path folder, Words products)
    : key_(std::move(key)),
      folder_(std::move(folder)),
      products_(std::move(products)),
      started_(now()) {
  if (const auto cache = cache_folder(); cache && most_bytes() > 0)
    entry_ = *cache / content_name(key_);
}

std::optional<std::string> CacheEntry::fetch() const try {
  if (!entry_ || !fs::exists(*entry_)) return std::nullopt;
  const Json manifest = Json::from_cbor(read_file(*entry_ / manifest_name, SIZE_MAX));
  if (manifest.at("key") != key_) return std::nullopt;
  for (const auto& [file, stamp] : manifest.at("dependencies").items()) {
    if (stamp != stamp_of(file)) return std::nullopt;
  }
  make_folder(folder_);
  for (const std::string& name : products_) {
    link_or_copy(*entry_ / name, folder_ / name);
    if (manifest.at("products").at(name) != fingerprint_of(folder_ / name))
      throw HarnessError("the entry is damaged");
  }
  std::error_code is_read_only;
  fs::last_write_time(*entry_, fs::file_time_type::clock::now(), is_read_only);
  return manifest.at("text");
} catch (const std::exception&) {
  // The compiler would write through a link.
  for (const std::string& name : products_) fs::remove(folder_ / name);
  return std::nullopt;
}

void CacheEntry::store(const std::string& text, const std::vector<Path>& dependencies) const try {
  if (!entry_) return;
  Json manifest{{"key", key_}, {"text", text}, {"dependencies", Json::object()}};
  for (const Path& file : dependencies) {
    // The compiler may have read it before the change.
    if (changed_at(file) >= started_) return;
    manifest["dependencies"][file.string()] = stamp_of(file);
  }
  const ScratchFolder draft(entry_->parent_path());
  for (const std::string& name : products_) {
    link_or_copy(folder_ / name, draft / name);
    manifest["products"][name] = fingerprint_of(draft / name);
  }
  write_file(draft / manifest_name, cbor_of(manifest));
  if (fs::exists(*entry_)) discard(*entry_);
  fs::rename(draft.path(), *entry_);
  trim(entry_->parent_path());
} catch (const std::exception&) {
  return;
}

}  // namespace crosscheck
