// Hears of each read of a validator before it happens, and may first write the text that it reads.
// Only a build that crosscheck traces has one.
#pragma once

#include <string>

class pattern;

namespace crosscheck_testlib {

class Author {
 public:
  enum class Span : unsigned char { letter, word, line };

  virtual ~Author() = default;

  // Both stay the stream's. It holds what was on stdin.
  virtual void begin(std::string& text, const std::size_t& at) = 0;
  virtual void whole(long long low, long long high) = 0;
  virtual void real(double low, double high, int least_digits, int most_digits) = 0;
  // `shape` may be null.
  virtual void letters(Span span, const pattern* shape) = 0;
  // What the validator calls the value that it has just read, and where it reads it, or 0.
  virtual void named(const std::string& name, int source_line) = 0;
  virtual void exactly(char letter) = 0;
  // So many reads follow from one call.
  virtual void list(int size) = 0;
  // The validator asks whether the line or the input ends here.
  virtual bool goes_on(bool is_line) = 0;
  // Whether it should carry on, though a condition does not hold.
  virtual bool forgives() = 0;
  virtual void reject() = 0;
};

inline Author*& author() {
  static Author* current = nullptr;
  return current;
}

inline bool is_forgiven() { return author() != nullptr && author()->forgives(); }

}  // namespace crosscheck_testlib
