// Verdicts, and the small helpers for text and numbers.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include "author.h"

// NOLINTBEGIN(bugprone-reserved-identifier): programs use these names.
// Each is the exit code, too.
enum TResult : unsigned char {
  _ok = 0,
  _wa = 1,
  _pe = 2,
  _fail = 3,
  _dirt = 2,
  _unexpected_eof = 2,
  _points = 7
};
inline TResult _pc(int /*percent*/) { return _points; }
// NOLINTEND(bugprone-reserved-identifier)

constexpr char LF = '\n', CR = '\r', TAB = '\t', SPACE = ' ', EOFC = '\xff';

namespace crosscheck_testlib {

[[noreturn]] inline void finish(TResult result, const std::string& message) {
  if (author() != nullptr) author()->reject();
  std::cout.flush();
  std::fprintf(stderr, "%s\n", message.c_str());
  std::fflush(nullptr);
  std::_Exit(result);
}

inline std::string printed(const char* text, ...) {
  va_list values;
  // Validators name each of a million values, so a short text needs no allocation.
  char start[128];
  va_start(values, text);
  const int length = std::vsnprintf(start, sizeof start, text, values);
  va_end(values);
  if (length < static_cast<int>(sizeof start)) return length < 0 ? text : start;
  std::string result(length, ' ');
  va_start(values, text);
  std::vsnprintf(&result[0], result.size() + 1, text, values);
  va_end(values);
  return result;
}

template <typename Value>
auto print(const Value& value, int /*preferred*/) -> decltype(void(std::cout << value)) {
  std::cout << value;
}

template <typename Container>
void print(const Container& values, long /*otherwise*/) {
  const char* gap = "";
  for (const auto& value : values) {
    std::cout << gap << value;
    gap = " ";
  }
}

template <typename Value>
using Iterated = typename std::enable_if<!std::is_convertible<Value, const char*>::value,
                                         typename std::iterator_traits<Value>::value_type>::type;

}  // namespace crosscheck_testlib

// As a template, it wins over std::format.
template <typename... Values>
std::string format(const char* text, Values... values) {
  return crosscheck_testlib::printed(text, values...);
}

template <typename... Values>
std::string format(const std::string& text, Values... values) {
  return format(text.c_str(), values...);
}

template <typename Value>
std::string toString(const Value& value) {
  std::ostringstream text;
  text << value;
  return text.str();
}

template <typename Value>
std::string vtos(const Value& value) {
  return toString(value);
}

inline bool isBlanks(char letter) {
  return letter == LF || letter == CR || letter == SPACE || letter == TAB;
}
inline bool isEoln(char letter) { return letter == LF || letter == CR; }
inline bool isEof(char letter) { return letter == EOFC; }

inline std::string trim(const std::string& text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  return first == std::string::npos
             ? ""
             : text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

inline std::string upperCase(std::string text) {
  for (char& letter : text)
    letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  return text;
}

inline std::string lowerCase(std::string text) {
  for (char& letter : text)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

inline std::string compress(const std::string& text) {
  return text.size() <= 64 ? text : text.substr(0, 30) + "..." + text.substr(text.size() - 30);
}

inline std::string englishEnding(int number) {
  const int digit = number % 100 / 10 == 1 ? 0 : number % 10;
  return digit == 1 ? "st" : digit == 2 ? "nd" : digit == 3 ? "rd" : "th";
}

template <typename Iterator, typename Gap = char,
          typename = typename std::iterator_traits<Iterator>::value_type>
std::string join(Iterator first, Iterator last, Gap gap = ' ') {
  std::ostringstream text;
  for (Iterator item = first; item != last; ++item) (item == first ? text : text << gap) << *item;
  return text.str();
}

template <typename Container, typename Gap = char, typename = typename Container::const_iterator>
std::string join(const Container& values, Gap gap = ' ') {
  return join(values.begin(), values.end(), gap);
}

inline std::vector<std::string> split(const std::string& text, const std::string& gaps) {
  std::vector<std::string> parts(1);
  for (const char letter : text) {
    if (gaps.find(letter) == std::string::npos)
      parts.back() += letter;
    else
      parts.emplace_back();
  }
  return parts;
}

inline std::vector<std::string> tokenize(const std::string& text, const std::string& gaps) {
  std::vector<std::string> parts = split(text, gaps);
  parts.erase(std::remove(parts.begin(), parts.end(), ""), parts.end());
  return parts;
}

inline std::vector<std::string> split(const std::string& text, char gap) {
  return split(text, std::string(1, gap));
}
inline std::vector<std::string> tokenize(const std::string& text, char gap) {
  return tokenize(text, std::string(1, gap));
}

template <typename... Values>
void println(const Values&... values) {
  std::size_t left = sizeof...(values);
  (void)std::initializer_list<int>{
      (crosscheck_testlib::print(values, 0), std::cout << (--left > 0 ? " " : ""), 0)...};
  std::cout << (left == 0 ? "\n" : "") << std::flush;
}

template <typename Iterator, typename = crosscheck_testlib::Iterated<Iterator>>
void println(const Iterator& first, const Iterator& last) {
  println(join(first, last));
}

template <typename Value, std::size_t size, typename = crosscheck_testlib::Iterated<Value*>>
void println(Value (&first)[size], Value* last) {
  println(join(first + 0, last));
}

template <typename Stream>
long long stringToLongLong(const Stream& from, const std::string& token) {
  const long long value = std::strtoll(token.c_str(), nullptr, 10);
  if (std::to_string(value) != token)
    from.quit(_pe, "expected a whole number, found '" + compress(token) + "'");
  return value;
}

// The smaller of the absolute and the relative error.
inline double doubleDelta(double expected, double found) {
  return std::fabs(expected - found) / std::fmax(1, std::fabs(expected));
}

inline bool doubleCompare(double expected, double found, double tolerance) {
  if (std::isnan(expected)) return std::isnan(found);
  return expected == found || doubleDelta(expected, found) <= tolerance + 1e-15;
}
