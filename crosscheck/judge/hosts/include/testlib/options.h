// The command line: by place, as in opt<int>(1), or by name, as in "-n 5", "--n=5" and "-n5".
#pragma once

#include <map>

#include "text.h"

namespace crosscheck_testlib {

static std::vector<std::string> arguments;
static std::map<std::string, std::string> named;

inline bool is_option(const std::string& word) {
  const std::size_t start = word.find_first_not_of('-');
  return (start == 1 || start == 2) && std::isalpha(static_cast<unsigned char>(word[start])) != 0;
}

template <typename Value>
Value parsed(const std::string& text) {
  std::istringstream stream(text == "true" ? "1" : text == "false" ? "0" : text);
  long double number = 0;
  const bool is_read = stream >> number && stream.eof();
  if (!is_read || (std::is_integral<Value>::value && static_cast<Value>(number) != number))
    finish(_fail, "the option '" + text + "' is no number of the right kind");
  return static_cast<Value>(number);
}

template <>
inline std::string parsed(const std::string& text) {
  return text;
}

}  // namespace crosscheck_testlib

inline void prepareOpts(int argc, char** argv) {
  using crosscheck_testlib::is_option;
  crosscheck_testlib::arguments.assign(argv, argv + argc);
  for (int i = 1; i < argc; ++i) {
    if (!is_option(argv[i])) continue;
    const std::string word = argv[i] + (argv[i][1] == '-' ? 2 : 1);
    const bool is_glued = std::isdigit(static_cast<unsigned char>(word[1])) != 0;
    const std::size_t equals = word.find('=');
    auto& named = crosscheck_testlib::named;
    if (equals != std::string::npos)
      named[word.substr(0, equals)] = word.substr(equals + 1);
    else if (is_glued)
      named[word.substr(0, 1)] = word.substr(1);
    else
      named[word] = i + 1 < argc && !is_option(argv[i + 1]) ? argv[++i] : "true";
  }
}

inline bool has_opt(const std::string& name) { return crosscheck_testlib::named.count(name) > 0; }
inline bool has_opt(int place) {
  return place >= 0 && static_cast<std::size_t>(place) < crosscheck_testlib::arguments.size();
}

template <typename Value = std::string>
Value opt(const std::string& name) {
  // A switch that is left out is off.
  if (!has_opt(name) && !std::is_same<Value, bool>::value)
    crosscheck_testlib::finish(_fail, "the option " + name + " is missing");
  return crosscheck_testlib::parsed<Value>(has_opt(name) ? crosscheck_testlib::named[name]
                                                         : "false");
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

inline std::string opt(const char* name, const char* otherwise) {
  return opt<std::string>(name, otherwise);
}

inline void suppressEnsureNoUnusedOpts() {}
inline void ensureNoUnusedOpts() {}
