// Text as blank-separated words, where nothing is known of its format.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace crosscheck {

std::vector<std::string_view> tokens_of(std::string_view text);

// A finite decimal number, as in "-3", ".5" and "1e-9". Any 64-bit integer comes out exactly.
std::optional<long double> number_in(std::string_view token);

// A text as the words of its lines. Empty lines are left out.
using Line = std::span<const std::string_view>;

class Lines {
 public:
  // The text must outlive it.
  explicit Lines(std::string_view text);

  std::size_t size() const { return starts_.size() - 1; }
  Line operator[](std::size_t index) const {
    return Line(words_).subspan(starts_[index], starts_[index + 1] - starts_[index]);
  }
  bool precedes_empty_line(std::size_t index) const { return precedes_empty_line_[index]; }

 private:
  std::vector<std::string_view> words_;
  std::vector<std::uint32_t> starts_{0};
  std::vector<bool> precedes_empty_line_;
};

// 1.25 is 125 with 2 digits.
struct Decimal {
  std::int64_t value;
  int digits;
};

// Only a number that would be written back in the same way, so neither 007 nor -0.
std::optional<Decimal> decimal_in(std::string_view word);
std::optional<std::int64_t> whole_in(std::string_view word);

}  // namespace crosscheck
