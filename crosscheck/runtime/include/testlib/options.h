// The command line: by place, as in opt<int>(1), or by name, as in "-n 5", "--n=5" and "-n5".
#pragma once

#include <limits>
#include <map>
#include <set>

#include "text.h"

namespace crosscheck_testlib {

static std::vector<std::string> arguments;
static std::map<std::string, std::string> named;
static std::set<std::string> unused;
// A program that has defaults would not notice a mistyped option, so then all must be used.
static bool minds_unused = false, allows_unused = false;

inline bool is_option(const std::string& word) {
  const std::size_t start = word.find_first_not_of('-');
  return (start == 1 || start == 2) && std::isalpha(static_cast<unsigned char>(word[start])) != 0;
}

// A whole number may have a point only if it has an exponent too, as in 2.5e3.
template <typename Value>
Value parsed(const std::string& text) {
  const bool is_whole = std::is_integral<Value>::value;
  const bool has_exponent = text.find_first_of("eE") != std::string::npos;
  const char* letters = has_exponent ? "-+.0123456789eE"
                        : is_whole   ? "-0123456789"
                                     : "-.0123456789";
  char* end = nullptr;
  const long double number = std::strtold(text.c_str(), &end);
  const bool fits = std::numeric_limits<Value>::lowest() <= number &&
                    number <= std::numeric_limits<Value>::max() && number == std::floor(number);
  if (text.empty() || *end != '\0' || text.find_first_not_of(letters) != std::string::npos ||
      (is_whole && !fits))
    finish(_fail, "the option '" + text + "' is no number of the right kind");
  return static_cast<Value>(number);
}

template <>
inline bool parsed(const std::string& text) {
  const bool is_on = text == "true" || text == "1";
  if (!is_on && text != "false" && text != "0")
    finish(_fail, "the option '" + text + "' is neither true nor false");
  return is_on;
}

template <>
inline std::string parsed(const std::string& text) {
  return text;
}

}  // namespace crosscheck_testlib

inline void prepareOpts(int argc, char** argv) {
  using namespace crosscheck_testlib;
  arguments.assign(argv, argv + argc);
  named.clear();
  unused.clear();
  for (int i = 1; i < argc; ++i) {
    if (!is_option(argv[i])) continue;
    const std::string word = argv[i] + (argv[i][1] == '-' ? 2 : 1);
    const std::size_t equals = word.find('=');
    if (equals != std::string::npos)
      named[word.substr(0, equals)] = word.substr(equals + 1);
    else if (i + 1 < argc && !is_option(argv[i + 1]))
      named[word] = argv[++i];
    else if (std::isdigit(static_cast<unsigned char>(word[1])) != 0)
      named[word.substr(0, 1)] = word.substr(1);
    else
      named[word] = "true";
  }
  for (const auto& option : named) unused.insert(option.first);
}

inline bool has_opt(const std::string& name) {
  crosscheck_testlib::minds_unused = true;
  return crosscheck_testlib::named.count(name) > 0;
}

inline bool has_opt(int place) {
  return place >= 0 && static_cast<std::size_t>(place) < crosscheck_testlib::arguments.size();
}

template <typename Value = std::string>
Value opt(const std::string& name) {
  using namespace crosscheck_testlib;
  // A switch that is left out is off.
  if (std::is_same<Value, bool>::value && !has_opt(name)) return Value();
  if (named.count(name) == 0) finish(_fail, "the option " + name + " is missing");
  unused.erase(name);
  return parsed<Value>(named[name]);
}

template <typename Value = std::string>
Value opt(int place) {
  if (!has_opt(place)) crosscheck_testlib::finish(_fail, format("argument %d is missing", place));
  return crosscheck_testlib::parsed<Value>(crosscheck_testlib::arguments[place]);
}

template <typename Value, typename Key>
Value opt(const Key& key, const Value& otherwise) {
  return has_opt(key) ? opt<Value>(key) : otherwise;
}

template <typename Key, std::size_t size>
std::string opt(const Key& key, const char (&otherwise)[size]) {
  return has_opt(key) ? opt<std::string>(key) : otherwise;
}

inline void suppressEnsureNoUnusedOpts() { crosscheck_testlib::allows_unused = true; }

inline void ensureNoUnusedOpts() {
  for (const std::string& name : crosscheck_testlib::unused)
    crosscheck_testlib::finish(_fail, "the option " + name + " is not used");
}
