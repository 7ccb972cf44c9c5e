// The small helpers for text.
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

#include "verdict.h"

constexpr char LF = '\n', CR = '\r', TAB = '\t', SPACE = ' ';
constexpr int EOFC = 255;

namespace crosscheck_testlib {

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

// A char counts as a number, and of anything but a number there is only the first word.
template <typename Value>
std::string word_for(const Value& value, std::true_type /*is_integral*/) {
  return std::to_string(+value);
}

template <typename Value>
std::string word_for(const Value& value, std::false_type /*is_integral*/) {
  std::stringstream text;
  std::string word;
  text << value;
  text >> word;
  return word;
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
  return crosscheck_testlib::word_for(
      value, std::integral_constant<bool, std::is_integral<Value>::value && sizeof value <= 8>());
}

template <typename Value>
std::string vtos(const Value& value) {
  return toString(value);
}

template <typename Value>
std::string toHumanReadableString(const Value& value) {
  return toString(value);
}

inline std::string removeDoubleTrailingZeroes(std::string number) {
  const std::size_t point = number.find('.');
  if (point != std::string::npos) number.erase(number.find_last_not_of('0') + 1);
  return !number.empty() && number.back() == '.' ? number + '0' : number;
}

inline bool isEoln(int letter) { return letter == LF || letter == CR; }
inline bool isBlanks(int letter) { return isEoln(letter) || letter == SPACE || letter == TAB; }
inline bool isEof(int letter) { return letter == EOFC; }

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
  return text.size() <= 64 ? text : text.substr(0, 30) + "..." + text.substr(text.size() - 31);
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
  for (Iterator item = first; item != last; ++item) {
    if (item != first) std::cout << ' ';
    crosscheck_testlib::print(*item, 0);
  }
  println();
}

template <typename Value, std::size_t size, typename = crosscheck_testlib::Iterated<Value*>>
void println(Value (&first)[size], Value* last) {
  println(first + 0, last);
}
