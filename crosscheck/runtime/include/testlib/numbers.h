// Words as numbers, and real numbers that are nearly the same. A word that is no number is held
// against the stream that it came from.
#pragma once

#include <cstring>

#include "text.h"

namespace crosscheck_testlib {

// testlib takes these for infinite.
inline bool is_huge(double number) { return std::fabs(number) > 1e300; }

template <typename Stream>
void require_number(bool is_number, const Stream& from, const std::string& word) {
  if (!is_number) from.quit(_pe, "'" + compress(word) + "' is no number of the right kind");
}

}  // namespace crosscheck_testlib

// Only one way to write a whole number is right: no plus sign, no leading zero, and no -0.
inline bool equals(long long number, const char* word) { return std::to_string(number) == word; }

inline bool equals(unsigned long long number, const char* word) {
  return std::to_string(number) == word;
}

template <typename Stream>
long long stringToLongLong(const Stream& from, const std::string& word) {
  const long long value = std::strtoll(word.c_str(), nullptr, 10);
  crosscheck_testlib::require_number(std::to_string(value) == word, from, word);
  return value;
}

template <typename Stream>
unsigned long long stringToUnsignedLongLong(const Stream& from, const std::string& word) {
  const unsigned long long value = std::strtoull(word.c_str(), nullptr, 10);
  crosscheck_testlib::require_number(std::to_string(value) == word, from, word);
  return value;
}

template <typename Stream>
double stringToDouble(const Stream& from, const std::string& word) {
  char* end = nullptr;
  const double value = std::strtod(word.c_str(), &end);
  // As scanf does, it lets an exponent without digits pass.
  const std::string rest = lowerCase(end);
  const bool has_exponent = word.find_first_of("eE") < word.size() - rest.size();
  const bool is_whole_word =
      rest.empty() || (!has_exponent && (rest == "e" || rest == "e+" || rest == "e-"));
  crosscheck_testlib::require_number(
      end != word.c_str() && is_whole_word &&
          word.find_first_not_of("0123456789+-.eE") == std::string::npos,
      from, word);
  return value;
}

template <typename Stream>
double stringToStrictDouble(const Stream& from, const std::string& word, int least_digits,
                            int most_digits) {
  crosscheck_testlib::require(0 <= least_digits && least_digits <= most_digits,
                              "no number has so many digits after its point");
  const char* const digits = "0123456789";
  const char* const first = word.c_str() + (word[0] == '-' ? 1 : 0);
  const auto before = static_cast<int>(std::strspn(first, digits));
  const auto after =
      first[before] == '.' ? static_cast<int>(std::strspn(first + before + 1, digits)) : 0;
  const bool is_plain = (before == 1 || (before > 1 && *first != '0')) && word.size() <= 1000 &&
                        first + before + (after > 0 ? after + 1 : 0) == word.c_str() + word.size();
  const double value = std::strtod(word.c_str(), nullptr);
  crosscheck_testlib::require_number(is_plain && least_digits <= after && after <= most_digits &&
                                         !crosscheck_testlib::is_huge(value) &&
                                         (value != 0 || word[0] != '-'),
                                     from, word);
  return value;
}

// The smaller of the absolute and the relative error.
inline double doubleDelta(double expected, double found) {
  return std::fabs(expected - found) / std::fmax(1, std::fabs(expected));
}

inline bool doubleCompare(double expected, double found, double tolerance) {
  using crosscheck_testlib::is_huge;
  if (std::isnan(expected)) return std::isnan(found);
  if (is_huge(expected) || is_huge(found))
    return is_huge(expected) && is_huge(found) && (expected > 0) == (found > 0);
  tolerance += 1e-15;
  const double ends[] = {expected * (1 - tolerance), expected * (1 + tolerance)};
  return std::fabs(expected - found) <= tolerance ||
         (std::min(ends[0], ends[1]) <= found && found <= std::max(ends[0], ends[1]));
}
