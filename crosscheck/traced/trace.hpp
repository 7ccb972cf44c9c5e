// A traced validator as a function. Given a text, it tells which of its sites read what. Given
// styles, each of its reads makes up its value. runtime/reading does the validator's part.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "crosscheck/format/constraint.hpp"
#include "crosscheck/format/input_format.hpp"
#include "crosscheck/runtime/reading/protocol.h"

namespace crosscheck {

namespace reading = crosscheck_reading;

struct TraceRequest {
  reading::Plan plan = {};
  std::vector<reading::SiteRules> styles = {};
  // Of `text`.
  std::vector<reading::Read> reads = {};
  std::string_view text = {};
  // Two for each style, if there are any: for its numbers, and for its letters.
  std::span<const reading::Fill> fills = {};
};

struct TraceResult {
  reading::Outcome outcome;
  // In the order of their first reads.
  std::vector<reading::Site> sites;
  std::vector<reading::Read> reads;
  std::string text;

  bool is_valid() const { return outcome.end == reading::End::accepted; }
  std::int64_t values() const;
  const reading::Site* site(std::uint32_t name) const;
};

// A run that is killed gives a reading that is too long. Thread-safe.
using RunTraced = std::function<TraceResult(TraceRequest)>;

// The two files of protocol.h.
std::string plan_file(TraceRequest request, const std::vector<std::string>& literals);
TraceResult reading_from(std::string_view file, std::string text);

// The short strings, letters and numbers in a C++ source.
std::vector<std::string> literals_in(const std::string& source);

// Each site is a field, and the validator itself repairs an edit.
std::shared_ptr<const Parser> traced_parser(RunTraced trace);

}  // namespace crosscheck
