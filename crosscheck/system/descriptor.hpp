#pragma once

#include <fcntl.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace crosscheck {

// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  // It is not open if that fails. No child inherits it.
  Descriptor(const std::string& path, int flags, mode_t mode = 0)
      : number_(open(path.c_str(), flags | O_CLOEXEC, mode)) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept;
  ~Descriptor();

  // A nameless file in memory.
  static Descriptor in_memory();
  // The end that reads, and the end that writes.
  static std::pair<Descriptor, Descriptor> pipe();

  int number() const { return number_; }
  bool is_open() const { return number_ >= 0; }

  // Whether a read would return at once, within `seconds`.
  bool wait_readable(double seconds) const;
  bool write_all(std::string_view bytes) const;

  // The rest are for files.
  std::size_t size() const;
  // How far it has been read, by us or by a process that shares it.
  std::size_t position() const;
  std::string contents(std::size_t most = std::string::npos, std::size_t from = 0) const;
  std::string tail(std::size_t most) const;
  // Replaces the contents, and rewinds.
  void reset(std::string_view bytes = {}) const;

 private:
  int number_ = -1;
};

}  // namespace crosscheck
