// Reads a judge input token by token. Any blank separates tokens, so the layout does not matter.
// Every error names the file, the line, the field, the value and the rule.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "crosscheck/system/errors.hpp"

namespace crosscheck {

// Hears what a reader reads. This is how a compiled problem gives its format.
class ReadListener {
 public:
  struct Token {
    std::string_view field;
    bool ends_line;
    std::int64_t value = 0;
    std::int64_t low = 0;
    std::int64_t high = 0;
    // Both are empty for a number.
    std::string_view letters = {};
    std::string_view alphabet = {};
    bool is_word = false;
  };

  virtual ~ReadListener() = default;
  virtual void hear(const Token& /*token*/) {}
  // The numbers and letters so far.
  virtual std::uint32_t heard() const { return 0; }
  // The number at `count` governs the records that begin at `bounds`, and the last ends here.
  virtual void hear_list(std::uint32_t /*count*/, const std::vector<std::uint32_t>& /*bounds*/) {}
};

class Reader {
 public:
  // `text` comes from `decode_input`, and must outlive the reader.
  Reader(const std::string& text, std::string_view file);

  // It then also moves numbers into their range, and ignores extra tokens.
  void repair_for(ReadListener& listener) { listener_ = &listener; }

  template <std::signed_integral Integer>
  Integer integer(std::string_view field, std::type_identity_t<Integer> low, Integer high) {
    // The usual token, a few digits after one blank, is read without a call.
    const char* const start = next_ + static_cast<int>(next_ != end_ && is_blank(*next_));
    const char* after = start;
    std::uint64_t digits = 0;
    while (is_digit(*after)) digits = digits * 10 + (*after++ - '0');
    const auto value = static_cast<std::int64_t>(digits);
    if (after == start || after - start > 18 || !is_blank(*after) || value < low || value > high ||
        listener_ != nullptr) {
      return static_cast<Integer>(any_integer(field, low, high));
    }
    token_ = start;
    next_ = after;
    return static_cast<Integer>(value);
  }

  // One letter of `alphabet`, in either case. Returns its place there.
  int letter(std::string_view field, std::string_view alphabet);

  // A run of at least one letter of `alphabet`, in exactly that case.
  std::string word(std::string_view field, std::string_view alphabet, int shortest, int longest);

  struct Count {
    std::string_view field;
    int value;
    std::uint32_t token;
  };

  // The number of records in a list that follows.
  Count count(std::string_view field, int low, int high);

  // Calls `read_record` that many times. Records are what the shrinker removes.
  template <std::invocable ReadRecord>
  void records(const Count& count, ReadRecord read_record) {
    const Progress outer = progress_;
    std::vector<std::uint32_t> bounds;
    for (progress_ = {&count, 0}; progress_.done < count.value; ++progress_.done) {
      if (listener_ != nullptr) bounds.push_back(listener_->heard());
      read_record();
    }
    progress_ = outer;
    if (listener_ != nullptr) listener_->hear_list(count.token, bounds);
    last_count_ = count;
  }

  // Where the last token began, for `line_of` and `reject`.
  std::size_t place() const { return token_ - begin_; }
  int line_of(std::size_t place) const;
  [[noreturn]] void reject(std::size_t place, const std::string& complaint) const;

  // Rejects anything that is left.
  void finish();

 private:
  struct Progress {
    const Count* count = nullptr;
    int done = 0;
  };

  static bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
  static bool is_digit(char c) { return c >= '0' && c <= '9'; }

  std::string_view next_token();
  std::string_view token_for(std::string_view field);
  std::int64_t any_integer(std::string_view field, std::int64_t low, std::int64_t high);
  [[noreturn]] void reject_token(std::string_view field, const std::string& rule) const;
  bool ends_line() const { return next_ == end_ || *next_ == '\n'; }

  const char* begin_;
  const char* end_;
  const char* token_;
  const char* next_;
  std::string_view file_;
  ReadListener* listener_ = nullptr;
  Progress progress_;
  Count last_count_{};
};

}  // namespace crosscheck
