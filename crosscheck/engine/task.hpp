// A problem as the engine sees it. Each part takes or gives an input's text, so a part can be code
// that is compiled in, a file, or another program.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "crosscheck/editor/format.hpp"
#include "crosscheck/problem/parts.hpp"
#include "crosscheck/system/watch.hpp"

namespace crosscheck {

struct Answer {
  // Nothing if the reference gave up.
  std::optional<std::string> text;
  // From a stored file or a fast solver. The reference is asked before anyone is blamed.
  bool is_guess = false;
};

struct Case {
  std::string input;
  // "the worst case convoy", for a message.
  std::string origin = {};
  // Filled in when the case is first tried.
  std::optional<Answer> answer = {};
  // A warm host would not do, as where time and memory are the point.
  bool needs_fresh_process = false;
};

struct Source {
  enum class Kind : bool {
    // It has an end, and a pass needs every one of its cases.
    listed,
    // It goes on for as long as there is time.
    generated
  };

  std::string name;
  Kind kind;
  // Cases are asked for in order, though from several threads. Gives nothing after the last.
  std::function<std::optional<Case>(std::size_t index)> at;
  // Its weight when the sources take turns.
  double share;
  // The part of a generated source's time that goes to the sanitized build.
  double sanitized_share = 0;
  // It starts as if it had used this much, so that slow cases do not hold up the quick ones.
  double handicap_seconds = 0;
};

using Oracle = std::function<Answer(const std::string& input, bool may_guess)>;
using Checker = std::function<bool(const std::string& input, const std::string& expected,
                                   const std::string& output)>;

struct Task {
  std::string name;
  // The judge's, for C and C++.
  Limits limits;
  Oracle oracle;
  Checker checker;
  // Without one, inputs are not shrunk.
  std::optional<Format> format = {};
  std::function<std::vector<Source>(std::uint64_t seed)> sources = {};
  // Optional: what happens on a valid input.
  std::function<Story(const std::string& input)> explain = {};
};

}  // namespace crosscheck
