// A user's generator as a function from draws to text. A draw is one random number, and a site is
// one place in the generator that draws. We hand the generator a script, which says what each site
// gets, and the hooks in crosscheck/runtime follow it. Every value stays within the range that
// was asked for, so the text is always one that the generator could print by itself.
#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "crosscheck/system/budget.hpp"

namespace crosscheck {

using Site = std::int64_t;

// The hooks write these five numbers to their log.
struct Draw {
  Site site;
  std::int64_t low;
  std::int64_t high;
  // 1 for a whole number. A real number is scaled up, and this is then a round step, such as 0.1.
  std::int64_t unit;
  std::int64_t value;

  // From rand() or a bare engine. The generator cuts it down, perhaps with %, where we cannot see.
  bool is_raw() const {
    return (low == 0 || low == INT64_MIN) && high >= INT32_MAX - 1 &&
           std::has_single_bit((high | 1) + 1ULL);
  }
  // The finest step that still gives a short text.
  std::int64_t grain() const { return unit == 1 ? 1 : unit / 1000; }
};

using Draws = std::vector<Draw>;

// Each site has values of its own, so a loop that gets shorter does not disturb the later ones.
struct Rule {
  // Once the tape is used up, each draw makes one of these moves, chosen at random:
  //   u  any value, as the generator would draw it    r  a value that this site has had
  //   l  up to `cap` above the lowest                 n  the last draw of any site, or next to it
  //   h  up to `cap` below the highest, or `top`      m  any order of magnitude around `zero`
  //   s  up to `cap` above `zero`                     z  up to `cap` either side of `zero`
  std::string moves = "u";
  std::int64_t cap = 0;
  std::int64_t zero = 0;
  std::int64_t top = INT64_MAX;
  // These come first, each brought into range.
  std::vector<std::int64_t> tape = {};
};

struct Script {
  // The generator's argument, which seeds the moves too.
  std::int64_t seed = 1;
  // A generator may draw again until it likes a value. So after this many moves at a site, `cap`
  // doubles with every other one.
  std::int64_t patience = 0;
  // If no value would ever do, this ends it, with exit code 97.
  std::int64_t most_draws = INT64_MAX;
  bool keeps_log = false;
  Rule otherwise = {};
  std::map<Site, Rule> rules = {};

  // The generator's own distribution.
  bool is_natural() const { return otherwise.moves == "u" && rules.empty(); }
};

inline constexpr int exit_too_many_draws = 97;

// A line for the four numbers, one for `otherwise`, and one for each site.
std::string text_of(const Script& script);
std::optional<Script> script_from(const std::string& text);

// Makes these draws again, and keeps a log. Any further ones are as small as they can be.
Script replay_of(std::int64_t seed, const Draws& draws);

struct Sample {
  Script script;
  std::string text;
  // Empty unless the script keeps a log.
  Draws draws = {};
  double cpu_seconds = 0;
};

// Nothing if the generator fails on a script that steers it. It may never have been meant for that.
using Generate = std::function<std::optional<Sample>(const Script&)>;

// It pays for each run, and gives nothing once the budget is spent.
Generate within(Budget& budget, Generate generate);

}  // namespace crosscheck
