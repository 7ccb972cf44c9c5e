// The search for a first counterexample among a task's sources, on several threads.
#pragma once

#include <algorithm>
#include <memory>

#include "crosscheck/engine/finding.hpp"
#include "crosscheck/engine/notes.hpp"
#include "crosscheck/system/errors.hpp"

namespace crosscheck {

struct SourceCount {
  std::string name;
  std::uint64_t tests = 0;
  // Cases that the reference could not finish. They were run, but are not in `tests`.
  std::uint64_t skipped = 0;
  // Summed over the threads.
  double seconds = 0;
  // Those of `tests` that failed, and may be illegal.
  std::uint64_t doubted = 0;
  bool is_stored = false;

  bool has_all_passed() const { return skipped + doubted == 0; }
};

// The most that any run of the plain build needed.
struct Peak {
  double cpu_seconds = 0;
  std::string slowest_case;
  std::int64_t bytes = 0;
};

struct Hunt {
  // It has a doubt only if no case that is surely valid failed.
  std::optional<Finding> found;
  // The same, before it was shrunk.
  Finding first_seen;
  std::vector<SourceCount> sources;
  // Up to the first failure, without confirming and shrinking it.
  double seconds = 0;
  Peak peak;
  Notes notes;
  // A few cases that passed, with different answers. With no reference, those are the outputs.
  std::vector<Case> passed;
};

struct HuntOptions {
  std::uint64_t seed;
  // Bounds the generated cases. The listed ones are all run, however long that takes.
  double seconds;
  int jobs;
  // Optional. It hears the counts so far, many times a second and once at the end.
  std::function<void(const std::vector<SourceCount>&, double seconds)> on_progress = {};

  // That takes a few seconds more.
  bool explains_time_outs = true;

  // No build that can wait is begun before this.
  double seconds_for_quick_verdict() const { return std::min(1.0, seconds / 10); }
  double seconds_to_shrink() const { return std::clamp(seconds, 3.0, most_seconds_to_shrink); }
};

// Each thread gets a subject of its own.
using MakeSubject = std::function<std::unique_ptr<Subject>()>;

// Nothing failed, but too little could be compared for a pass.
struct NothingCompared : HarnessError {
  using HarnessError::HarnessError;
};

Hunt hunt(const Task& task, const MakeSubject& make_subject, const HuntOptions& options);

}  // namespace crosscheck
