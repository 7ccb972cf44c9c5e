#include "crosscheck/linked/junk.hpp"

#include <algorithm>
#include <cstring>

namespace crosscheck {
namespace {

std::optional<std::uint8_t> heap_byte;

[[gnu::noinline]] void fill_stack(std::uint8_t byte) {
  std::array<std::uint8_t, 1 << 19> below;
  below.fill(byte);
  asm volatile("" : : "r"(below.data()) : "memory");
}

}  // namespace

Junk::Junk(std::optional<std::uint8_t> byte) {
  heap_byte = byte;
  if (byte) fill_stack(*byte);
}

Junk::~Junk() { heap_byte.reset(); }

void* Junk::fill_new(void* block, std::size_t size) {
  // A huge block that is hardly used must not come to count against the limit on memory.
  constexpr std::size_t most = 1 << 20;
  if (heap_byte && block != nullptr) std::memset(block, *heap_byte, std::min(size, most));
  return block;
}

}  // namespace crosscheck
