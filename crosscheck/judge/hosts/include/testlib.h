// crosscheck's own stand-in for testlib.h, for generators, validators, checkers and interactors
// that have no copy of it. It has the same names and exit codes. The same seed gives other numbers.
#pragma once

// Programs count on testlib to include these.
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "testlib/options.h"
#include "testlib/random.h"
#include "testlib/stream.h"

static InStream inf(InStream::Owner::jury), ouf(InStream::Owner::contestant),
    ans(InStream::Owner::jury);

// An interactor's report, which the checker reads as the output.
static std::fstream tout;

namespace crosscheck_testlib {

inline void open(InStream& stream, const char* path, const char* name) {
  std::ifstream file(path, std::ios::binary);
  if (!file.is_open()) finish(_fail, std::string("cannot read ") + path);
  stream.open(file, name);
}

// A checker that gives no verdict has not accepted anything.
static struct VerdictGuard {
  bool is_owed = false;
  ~VerdictGuard() {
    if (is_owed) finish(_fail, "the checker ended without calling quit");
  }
} verdict_guard;

}  // namespace crosscheck_testlib

[[noreturn]] inline void quit(TResult result, const std::string& message) {
  if (result == _ok && crosscheck_testlib::verdict_guard.is_owed && !ouf.seekEof())
    crosscheck_testlib::finish(_pe, "the output goes on after the answer");
  crosscheck_testlib::finish(result, message);
}

template <typename... Values>
[[noreturn]] void quitf(TResult result, const char* text, Values... values) {
  quit(result, format(text, values...));
}

template <typename... Values>
void quitif(bool condition, TResult result, const char* text, Values... values) {
  if (condition) quitf(result, text, values...);
}

template <typename... Values>
[[noreturn]] void quitp(double points, const std::string& text = "", Values... values) {
  quit(_points, format("%g ", points) + format(text, values...));
}

[[noreturn]] inline void quitpi(const std::string& points, const std::string& message = "") {
  quit(_points, trim(points + " " + message));
}

template <typename Value, typename... Values>
[[noreturn]] void expectedButFound(TResult result, Value expected, Value found,
                                   const char* text = "", Values... values) {
  quit(result, trim(format(text, values...) + " expected " + compress(toString(expected)) +
                    ", found " + compress(toString(found))));
}

template <typename Text, typename... Values>
void ensuref(bool condition, const Text& text, Values... values) {
  if (!condition && !crosscheck_testlib::is_forgiven()) quit(_fail, format(text, values...));
}

#define ensure(condition) \
  ensuref(static_cast<bool>(condition), "this does not hold: %s", #condition)
#define ensure_ext ensure

inline void registerGen(int argc, char** argv, int /*version*/ = 1) {
  prepareOpts(argc, argv);
  rnd.setSeed(argc, argv);
}

inline void registerValidation() {
  inf.open(std::cin, "the input");
  inf.strict = true;
  inf.share_with(crosscheck_testlib::author());
}

inline void registerValidation(int argc, char** argv) {
  prepareOpts(argc, argv);
  registerValidation();
}

inline void registerTestlibCmd(int argc, char** argv) {
  ensuref(argc >= 4, "a checker's arguments are INPUT OUTPUT ANSWER");
  crosscheck_testlib::open(inf, argv[1], "the input");
  crosscheck_testlib::open(ouf, argv[2], "the output");
  crosscheck_testlib::open(ans, argv[3], "the answer");
  crosscheck_testlib::verdict_guard.is_owed = true;
}

inline void registerInteraction(int argc, char** argv) {
  ensuref(argc >= 3, "an interactor's arguments are INPUT TOUT [ANSWER]");
  crosscheck_testlib::open(inf, argv[1], "the input");
  if (argc > 3) crosscheck_testlib::open(ans, argv[3], "the answer");
  ouf.follow(stdin, "the program's output");
  tout.open(argv[2], std::ios::out);
  tout << std::unitbuf;
}

// What a generator prints next goes to the file with this number for a name.
inline void startTest(int number) {
  std::cout.flush();
  ensuref(std::freopen(toString(number).c_str(), "w", stdout) != nullptr, "cannot start a test");
}

static struct {
  std::string testset() const { return opt<std::string>("testset", ""); }
  std::string group() const { return opt<std::string>("group", ""); }
} validator __attribute__((unused)), checker __attribute__((unused));

// These only label testlib's own messages and statistics.
inline void setName(const char* /*text*/, ...) {}
inline void setTestCase(int /*number*/) {}
inline void unsetTestCase() {}
inline void addFeature(const std::string& /*name*/) {}
inline void feature(const std::string& /*name*/) {}
inline void disableFinalizeGuard() { crosscheck_testlib::verdict_guard.is_owed = false; }
