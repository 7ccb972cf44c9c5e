// crosscheck's own stand-in for testlib.h, for generators, validators, checkers and interactors
// that have no copy of it. It has the same names and exit codes. The same seed gives other numbers.
#pragma once

// A program may have a `random` of its own, so the C library's gets another name.
#define random crosscheck_hidden_random
#include <algorithm>
#include <cstdlib>
#undef random

// Programs count on testlib to include these.
#include <fcntl.h>
#include <unistd.h>

#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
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

#define I64 "%lld"
#define U64 "%llu"
#define NORETURN __attribute__((noreturn))

static InStream inf, ouf, ans;
// An interactor's report, which the checker reads as the output.
static std::fstream tout;
static std::string checkerName;

namespace crosscheck_testlib {

inline void give_verdict(TResult result, const std::string& message) {
  const bool accepts = result == _ok || result == _points || result >= _partially;
  if (accepts && testlibMode != _interactor && !ouf.seekEof())
    finish(_dirt, "the output goes on after the answer");
  tout.flush();
  finish(result, message);
}

// What a program has left undone when it ends without a verdict.
static struct EndGuard {
  bool is_on = true;

  ~EndGuard() {
    if (!is_on) return;
    require(testlibMode != _unknown, "the program ended without calling a register function");
    require(testlibMode != _checker, "the checker ended without calling quit");
    require(testlibMode != _validator || inf.has_read_eof(),
            "the validator ended without calling readEof");
    if (minds_unused && !allows_unused) ensureNoUnusedOpts();
  }
} end_guard;

// What --testset and --group say of the test.
class TestPlace {
 public:
  std::string testset() const { return known(testset_); }
  std::string group() const { return known(group_); }

  // Gives the other arguments.
  std::vector<std::string> take_from(int argc, char** argv) {
    is_known_ = true;
    std::vector<std::string> rest;
    for (int i = 1; i < argc; ++i) {
      const std::string word = argv[i];
      if (word != "--testset" && word != "--group") {
        rest.push_back(word);
        continue;
      }
      require(++i < argc, "--testset and --group need a value");
      (word == "--group" ? group_ : testset_) = argv[i];
    }
    return rest;
  }

 private:
  std::string known(const std::string& value) const {
    require(is_known_, "the register function was not given the command line");
    return value;
  }

  bool is_known_ = false;
  std::string testset_ = "tests", group_;
};

static std::set<std::string> features;

}  // namespace crosscheck_testlib

static crosscheck_testlib::TestPlace validator, checker;

// Outside a checker or an interactor there is no output to judge, so every verdict is a failure.
[[noreturn]] inline void quit(TResult result, const std::string& message) {
  crosscheck_testlib::give_verdict(ouf.mode == _output ? result : _fail, message);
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
  crosscheck_testlib::require(-1e-8 <= points && points <= 1e6 + 1e-8, "these are no points");
  quit(_points, format("%g ", points) + (sizeof...(values) > 0 ? format(text, values...) : text));
}

[[noreturn]] inline void quitpi(const std::string& points, const std::string& message = "") {
  crosscheck_testlib::require(points.find(' ') == std::string::npos, "points have no space");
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

// NOLINTBEGIN(bugprone-reserved-identifier): testlib's own helpers, which programs call too.
[[noreturn]] inline void __testlib_fail(const std::string& message) { quit(_fail, message); }
inline std::string __testlib_part(const std::string& text) { return compress(text); }
inline bool __testlib_isNaN(double number) { return std::isnan(number); }
inline bool __testlib_isInfinite(double number) { return crosscheck_testlib::is_huge(number); }

inline void __testlib_ensure(bool condition, const std::string& message) {
  ensuref(condition, "%s", message.c_str());
}

template <typename Value>
Value __testlib_abs(const Value& value) {
  return value < 0 ? -value : value;
}

template <typename Value>
Value __testlib_min(const Value& a, const Value& b) {
  return std::min(a, b);
}

template <typename Value>
Value __testlib_max(const Value& a, const Value& b) {
  return std::max(a, b);
}
// NOLINTEND(bugprone-reserved-identifier)

inline void registerGen(int argc, char** argv, int version = 1) {
  crosscheck_testlib::require(version == 0 || version == 1, "registerGen takes version 0 or 1");
  testlibMode = _generator;
  prepareOpts(argc, argv);
  rnd.setSeed(argc, argv);
}

inline void registerValidation() {
  testlibMode = _validator;
  inf.init(stdin, _input);
  inf.strict = true;
  inf.share_with(crosscheck_testlib::author());
}

inline void registerValidation(int argc, char** argv) {
  validator.take_from(argc, argv);
  registerValidation();
}

inline void registerTestlibCmd(int argc, char** argv) {
  testlibMode = _checker;
  const std::vector<std::string> files = checker.take_from(argc, argv);
  ensuref(files.size() >= 3 && files.size() <= 5, "a checker's arguments are INPUT OUTPUT ANSWER");
  if (files.size() > 3) crosscheck_testlib::report_file() = files[3];
  inf.init(files[0], _input);
  ouf.init(files[1], _output);
  ouf.skipBom();
  ans.init(files[2], _answer);
}

template <typename... Files>
void registerTestlib(int /*count*/, Files... files) {
  const char* words[] = {"", files...};
  registerTestlibCmd(sizeof...(files) + 1, const_cast<char**>(words));
}

inline void registerInteraction(int argc, char** argv) {
  testlibMode = _interactor;
  ensuref(argc >= 3 && argc <= 6, "an interactor's arguments are INPUT TOUT [ANSWER]");
  if (argc > 4) crosscheck_testlib::report_file() = argv[4];
  inf.init(argv[1], _input);
  tout.open(argv[2], std::ios::out);
  ensuref(tout.is_open(), "cannot write %s", argv[2]);
  ouf.init(stdin, _output);
  if (argc > 3) ans.init(argv[3], _answer);
}

inline std::string getTestset() {
  return (testlibMode == _checker ? checker : validator).testset();
}
inline std::string getGroup() { return (testlibMode == _checker ? checker : validator).group(); }

// What a generator prints next goes to the file with this number for a name.
inline void startTest(int number) {
  std::cout.flush();
  ensuref(std::freopen(toString(number).c_str(), "w", stdout) != nullptr, "cannot start a test");
}

inline void addFeature(const std::string& name) {
  ensuref(testlibMode == _validator && crosscheck_testlib::features.insert(name).second,
          "cannot add the feature %s", name.c_str());
}

inline void feature(const std::string& name) {
  ensuref(crosscheck_testlib::features.count(name) > 0, "%s is no feature", name.c_str());
}

inline void disableFinalizeGuard() { crosscheck_testlib::end_guard.is_on = false; }

// These only label testlib's own messages.
inline void setName(const char* /*text*/, ...) {}
inline void setTestCase(int /*number*/) {}
inline void unsetTestCase() {}
inline void setAppesModeEncoding(const std::string& /*name*/) {}
