// Builds that earlier runs made. Several runs may use the cache at once: an entry appears and goes
// by one rename, and a run works on links or copies of its files. A cache that is damaged, full or
// read-only costs time, and nothing else.
#pragma once

#include <cstdint>
#include <optional>

#include "crosscheck/system/process.hpp"

namespace crosscheck {

// Whether it can be written, and has room for precompiled headers.
bool has_large_cache();

// Changes whenever the file does. Empty if it is missing.
std::string stamp_of(const Path& file);

class CacheEntry {
 public:
  // `products` are the names of files in `folder`. Make this before building them.
  CacheEntry(std::string key, Path folder, Words products);

  // Puts the products in place, and gives the text that was stored with them.
  std::optional<std::string> fetch() const;
  // The entry holds for as long as none of the dependencies changes. One that is missing must stay
  // so.
  void store(const std::string& text, const std::vector<Path>& dependencies) const;

 private:
  std::string key_;
  Path folder_;
  Words products_;
  std::optional<Path> entry_;
  std::int64_t started_;
};

}  // namespace crosscheck
