// How a program ends: its verdicts, and the exit code of each.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>

#include "author.h"

// NOLINTBEGIN(bugprone-reserved-identifier, performance-enum-size): programs use these names, and
// `_pc` makes further verdicts.
enum TResult : int {
  _ok = 0,
  _wa = 1,
  _pe = 2,
  _fail = 3,
  _dirt = 4,
  _points = 5,
  _unexpected_eof = 8,
  _partially = 16
};
enum TMode { _input, _output, _answer };
enum TTestlibMode { _unknown, _checker, _validator, _generator, _interactor };
constexpr TResult _pc(int code) { return static_cast<TResult>(_partially + code); }
// NOLINTEND(bugprone-reserved-identifier, performance-enum-size)

// A program may choose other codes, as those for Kattis do.
#ifndef OK_EXIT_CODE
#define OK_EXIT_CODE 0
#endif
#ifndef WA_EXIT_CODE
#define WA_EXIT_CODE 1
#endif
#ifndef PE_EXIT_CODE
#define PE_EXIT_CODE 2
#endif
#ifndef FAIL_EXIT_CODE
#define FAIL_EXIT_CODE 3
#endif
#ifndef DIRT_EXIT_CODE
#define DIRT_EXIT_CODE 4
#endif
#ifndef POINTS_EXIT_CODE
#define POINTS_EXIT_CODE 7
#endif
#ifndef UNEXPECTED_EOF_EXIT_CODE
#define UNEXPECTED_EOF_EXIT_CODE 8
#endif
#ifndef PC_BASE_EXIT_CODE
#define PC_BASE_EXIT_CODE 0
#endif

inline int resultExitCode(TResult result) {
  switch (result) {
    case _ok: return OK_EXIT_CODE;
    case _wa: return WA_EXIT_CODE;
    case _pe: return PE_EXIT_CODE;
    case _dirt: return DIRT_EXIT_CODE;
    case _points: return POINTS_EXIT_CODE;
#ifdef ENABLE_UNEXPECTED_EOF
    case _unexpected_eof: return UNEXPECTED_EOF_EXIT_CODE;
#else
    case _unexpected_eof: return resultExitCode(_pe);
#endif
    default: return result >= _partially ? PC_BASE_EXIT_CODE + result - _partially : FAIL_EXIT_CODE;
  }
}

[[noreturn]] inline void halt(int code) {
  std::cout.flush();
  std::fflush(nullptr);
  std::_Exit(code);
}

namespace crosscheck_testlib {

// A file that gets the message in the place of stderr, if the command line names one.
inline std::string& report_file() {
  static std::string name;
  return name;
}

[[noreturn]] inline void finish(TResult result, const std::string& message) {
  if (author() != nullptr) author()->reject();
  std::FILE* report = report_file().empty() ? stderr : std::fopen(report_file().c_str(), "w");
  if (report == nullptr) halt(FAIL_EXIT_CODE);
  // Its exit code may be any, so these words are what tells it from another verdict.
  if (result >= _partially) std::fprintf(report, "partially correct (%d) ", result - _partially);
  std::fprintf(report, "%s%s\n", result == _ok ? "ok " : "", message.c_str());
  halt(resultExitCode(result == _dirt ? _pe : result));
}

inline void require(bool condition, const char* message) {
  if (!condition) finish(_fail, message);
}

}  // namespace crosscheck_testlib
