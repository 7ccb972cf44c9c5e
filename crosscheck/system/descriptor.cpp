#include "crosscheck/system/descriptor.hpp"

#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "crosscheck/system/errors.hpp"

namespace crosscheck {

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
  std::swap(number_, other.number_);
  return *this;
}

Descriptor::~Descriptor() {
  if (is_open()) close(number_);
}

Descriptor Descriptor::in_memory() {
  Descriptor file(memfd_create("crosscheck", MFD_CLOEXEC));
  if (!file.is_open()) throw HarnessError(with_cause("cannot make a file in memory"));
  return file;
}

std::pair<Descriptor, Descriptor> Descriptor::pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw HarnessError(with_cause("cannot make a pipe"));
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

bool Descriptor::wait_readable(double seconds) const {
  pollfd request{number_, POLLIN, 0};
  return poll(&request, 1, static_cast<int>(seconds * 1000)) > 0;
}

bool Descriptor::write_all(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = write(number_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

std::size_t Descriptor::position() const { return std::max<off_t>(lseek(number_, 0, SEEK_CUR), 0); }

std::size_t Descriptor::size() const {
  struct stat status{};
  return fstat(number_, &status) == 0 ? status.st_size : 0;
}

std::string Descriptor::contents(std::size_t most, std::size_t from) const {
  const std::size_t whole = size();
  std::string bytes(std::min(most, whole - std::min(from, whole)), '\0');
  const ssize_t got = pread(number_, bytes.data(), bytes.size(), static_cast<off_t>(from));
  bytes.resize(std::max<ssize_t>(got, 0));
  return bytes;
}

std::string Descriptor::tail(std::size_t most) const {
  const std::size_t whole = size();
  return contents(most, whole - std::min(whole, most));
}

void Descriptor::reset(std::string_view bytes) const {
  const auto length = static_cast<ssize_t>(bytes.size());
  // To look is far cheaper than to cut.
  const off_t old_length = lseek(number_, 0, SEEK_END);
  if (old_length == 0 && length == 0) return;
  const bool written = bytes.empty() || pwrite(number_, bytes.data(), length, 0) == length;
  if (!written || (old_length > length && ftruncate(number_, length) != 0) ||
      lseek(number_, 0, SEEK_SET) != 0) {
    throw HarnessError(with_cause("cannot refill a scratch file"));
  }
}

}  // namespace crosscheck
