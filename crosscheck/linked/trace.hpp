// What a comparison is doing, kept in shared memory so that it outlives a crash or a hang.
#pragma once

#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/files.hpp"

namespace crosscheck {

template <std::size_t capacity>
class SharedText {
 public:
  void set(std::string_view text) { length_ = text.copy(bytes_.data(), capacity); }
  std::string get() const { return {bytes_.data(), std::min(length_, capacity)}; }

 private:
  std::size_t length_ = 0;
  std::array<char, capacity> bytes_;
};

struct Trace {
  static constexpr int nobody = -1;
  static constexpr int reference = -2;
  static constexpr int reader = -3;

  std::atomic<std::uint64_t> cases = 0;
  // Cases that the reference could not finish.
  std::atomic<std::uint64_t> skipped = 0;
  // Counts calls into the code under test. If it stands still, one of them hangs.
  std::atomic<std::uint64_t> calls = 0;
  // The number of the solver now running, or one of the three above.
  std::atomic<int> running = nobody;

  bool solver_has_run = false;
  bool finished = false;
  bool cut_short = false;
  bool warming_up = false;
  bool failed = false;
  bool expected_is_answer = false;
  bool answer_differs = false;
  SharedText<max_input_bytes> input;
  SharedText<max_input_bytes> expected;
  SharedText<max_input_bytes> got;
  SharedText<1 << 16> detail;
};

// Its pages cost nothing until they are written.
inline std::shared_ptr<Trace> make_shared_trace() {
  void* memory = mmap(nullptr, sizeof(Trace), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED) throw HarnessError(with_cause("cannot map shared memory"));
  return {new (memory) Trace, [](Trace* trace) { munmap(trace, sizeof(Trace)); }};
}

}  // namespace crosscheck
