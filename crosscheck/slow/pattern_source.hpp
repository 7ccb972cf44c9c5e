// Patterns and traps as sources for a hunt. Most patterns are only timed at a middling size, and
// the few that look slow become cases.
#pragma once

#include "crosscheck/engine/hunt.hpp"
#include "crosscheck/patterns/search.hpp"
#include "crosscheck/slow/meters.hpp"

namespace crosscheck {

// What a problem gives the source.
struct TemplateSupply {
  std::function<std::vector<patterns::InputTemplate>()> make;
  // As a source's.
  std::function<bool(bool waits)> is_ready;
};

patterns::Clues clues_in(const Program& program);

// Valid inputs on which a hash of strings gives a wrong answer. Each function makes a few.
std::vector<std::function<std::vector<Case>()>> hash_trap_cases(patterns::Ground& ground,
                                                                const patterns::Clues& clues);

// Thread-safe.
class PatternSource {
 public:
  PatternSource(const Program& program, TemplateSupply supply, const HuntOptions& options);

  // The task, with one more source. It holds on to this object.
  Task added_to(Task task);
  // If a pattern made this input.
  std::optional<patterns::Judged> origin_of(const std::string& input) const;

 private:
  void begin();
  std::optional<Case> next();

  TemplateSupply supply_;
  HuntOptions options_;
  patterns::Clues clues_;
  ProgramMeters meters_;
  patterns::PatternSearch search_;
  Shared<std::vector<patterns::Judged>> handed_over_;
  std::atomic<double> seconds_ = 0;
  std::atomic<bool> is_spent_ = false;

  // One thread at a time works here.
  std::mutex mutex_;
  std::optional<patterns::Meter> meter_;
  std::deque<std::function<std::vector<Case>()>> hash_traps_;
  std::deque<Case> ready_;
  std::size_t turns_ = 0;
  bool is_searched_ = false;
};

}  // namespace crosscheck
