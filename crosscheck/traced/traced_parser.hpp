#pragma once

#include <map>
#include <mutex>
#include <set>
#include "crosscheck/format/input_format.hpp"
#include "crosscheck/traced/trace.hpp"

namespace crosscheck {

// The format that a traced validator shows as it reads: each site is a field. The validator repairs
// an edit too. It reads the values again, each at its own site, so it drops what a smaller count
// leaves over, makes up what a larger one lacks, and brings every number into its range.
class TracedParser final : public Parser {
 public:
  explicit TracedParser(RunTraced trace) : trace_(std::move(trace)) {}

  std::optional<ParsedInput> parse(std::string_view text) const override;
  std::optional<std::string> repair(const InputFormat& format, const Cells& cells) const override;

 private:
  TraceResult replay(const InputFormat& format, const Cells& cells, bool forgives) const;
  // The sites that are read less often when this cell is lowered. Each site is tried once.
  std::set<std::uint32_t> governed_by(Place count, const InputFormat& format, const Cells& cells,
                                      const TraceResult& whole) const;

  RunTraced trace_;
  mutable std::mutex mutex_;
  mutable std::map<std::uint32_t, std::set<std::uint32_t>> governed_;
};

}  // namespace crosscheck
