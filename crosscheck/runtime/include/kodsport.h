// Takes the place of Kodsport's validator.h in a traced build, so that its reads go through our
// testlib. The validator defines run(), and takes its limits as KEY=VALUE arguments.
#pragma once

#include <algorithm>
#include <cassert>
#include <climits>
#include <cstdlib>
#include <iostream>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "testlib.h"

using namespace std;

// A broken rule is then counted, and need not end the run.
#undef assert
#define assert(...) ensuref(static_cast<bool>(__VA_ARGS__), "an assertion fails")

void run();

inline void die(const string& message) { ensuref(false, "%s", message.c_str()); }
inline void die_line(const string& message) { die(message); }

struct KodsportValue {
  long long number;
  string text = {};

  operator string() const { return text; }
  operator long long() const { return number; }
  operator int() const { return static_cast<int>(number); }
  operator bool() const { return number != 0; }
};

inline map<string, string> kodsport_arguments;

inline string Arg(const string& key, const string& otherwise) {
  const auto found = kodsport_arguments.find(key);
  return found == kodsport_arguments.end() ? otherwise : found->second;
}

inline KodsportValue Arg(const string& key, long long otherwise = 0) {
  const string text = Arg(key, to_string(otherwise));
  return {static_cast<long long>(strtold(text.c_str(), nullptr)), text};
}

template <typename List>
void AssertUnique(List values) {
  sort(values.begin(), values.end());
  assert(adjacent_find(values.begin(), values.end()) == values.end());
}

namespace IO {

inline void Char(char wanted) { inf.readChar(wanted); }
inline char Char() { return inf.readChar(); }
inline void Space() { inf.readSpace(); }
inline void Endl() { inf.readEoln(); }
inline void Eof() {}

inline KodsportValue Int(long long low, long long high, int source_line = __builtin_LINE()) {
  return {inf.readLong(low, high, "", source_line)};
}

template <typename Number>
vector<Number> SpacedInts(long long count, Number low, Number high,
                          int source_line = __builtin_LINE()) {
  const vector<long long> values =
      inf.readLongs(static_cast<int>(count), static_cast<long long>(low),
                    static_cast<long long>(high), "", 1, source_line);
  Endl();
  return {values.begin(), values.end()};
}

}  // namespace IO

using namespace IO;

// NOLINTNEXTLINE(misc-definitions-in-headers): the header that this stands for has it.
int main(int argc, char** argv) {
  for (int i = 1; i < argc; ++i) {
    const string word = argv[i];
    const size_t sign = word.find('=');
    if (sign != string::npos) kodsport_arguments[word.substr(0, sign)] = word.substr(sign + 1);
  }
  registerValidation();
  run();
  inf.readEof();
}
