#pragma once

#include <functional>
#include <string>
#include <unordered_set>

namespace crosscheck {

using IsOver = std::function<bool()>;

// The smallest failing text so far. Smaller means fewer bytes, and then earlier in the alphabet.
class Smallest {
 public:
  Smallest(std::string start, IsOver is_over)
      : text_(std::move(start)), is_over_(std::move(is_over)) {}

  const std::string& text() const { return text_; }
  std::size_t size() const { return text_.size(); }
  bool is_over() const { return is_over_(); }
  // How often the text has been replaced.
  std::size_t steps() const { return steps_; }

  // True if it took the smallest's place. `fails` is asked only about a new and smaller text.
  bool offer(const std::string& text, const std::function<bool()>& fails) {
    const bool is_smaller = text.size() != size() ? text.size() < size() : text < text_;
    if (!is_smaller || text.empty() || is_over()) return false;
    if (!tried_.insert(std::hash<std::string>{}(text)).second || !fails()) return false;
    text_ = text;
    ++steps_;
    return true;
  }

 private:
  std::string text_;
  IsOver is_over_;
  std::size_t steps_ = 0;
  std::unordered_set<std::size_t> tried_;
};

}  // namespace crosscheck
