// Writes the judge's layout: one space between values, and a newline after every line.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <concepts>
#include <string>
#include <string_view>

namespace crosscheck {

class Writer {
 public:
  // Each value is a number, a letter, a word, or a range of them.
  template <typename... Values>
  Writer& line(const Values&... values) {
    const std::size_t start = text_.size();
    (put(values), ...);
    if (text_.size() > start) text_.pop_back();
    text_ += '\n';
    return *this;
  }

  // Leaves the writer empty.
  std::string take() { return std::move(text_); }

 private:
  template <typename Value>
  void put(const Value& value) {
    if constexpr (std::same_as<Value, char> || std::convertible_to<Value, std::string_view>) {
      text_ += value;
      text_ += ' ';
    } else if constexpr (std::ranges::range<Value>) {
      for (const auto& element : value) put(element);
    } else {
      std::array<char, 32> digits;
      char* const end = std::to_chars(digits.data(), &digits.back(), value).ptr;
      *end = ' ';
      text_.append(digits.data(), end + 1 - digits.data());
    }
  }

  std::string text_;
};

}  // namespace crosscheck
