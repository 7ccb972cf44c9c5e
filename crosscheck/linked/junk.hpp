// Memory that a solver has not written holds whatever was there before, and most often zeros. To
// fill it on purpose shows whether the outcome depends on it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace crosscheck {

// As numbers, these make 0, -1, and a small and a large positive one.
inline constexpr std::array<std::uint8_t, 4> junk_bytes{0x00, 0xff, 0x01, 0x7f};

// Fills the stack below its caller. While it lives, new blocks of the heap are filled too.
class Junk {
 public:
  explicit Junk(std::optional<std::uint8_t> byte);
  Junk(Junk&&) = delete;
  ~Junk();

  // Returns the block.
  static void* fill_new(void* block, std::size_t size);
};

}  // namespace crosscheck
