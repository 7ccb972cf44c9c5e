// What has been learned of a validator's sites, above all which of them read sizes.
#pragma once

#include "crosscheck/traced/trace.hpp"

namespace crosscheck {

struct KnownSite : reading::Site {
  // A larger value here makes the input longer.
  bool is_size = false;
  // It is read more than once in some inputs.
  bool repeats = false;

  bool is_word() const { return kind == reading::Kind::word; }
  bool is_whole() const { return kind == reading::Kind::whole; }
};

// In the order in which they were first read.
using KnownSites = std::vector<KnownSite>;

// Adds the sites of a reading, and runs the validator twice for each new one.
void learn_sites(KnownSites& sites, const TraceResult& seen, const TraceRequest& request,
                 const RunTraced& trace);

}  // namespace crosscheck
