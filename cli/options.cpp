#include <cstdio>

#include "cli/commands.hpp"
#include "crosscheck/system/clock.hpp"
#include "crosscheck/system/cores.hpp"

namespace crosscheck {

const Problem& Options::one_problem() const {
  const Problems named = problems();
  if (named.size() != 1) throw UsageError("name one problem; `list` shows them");
  return *named.front();
}

AnyInput Options::read_input() const {
  const Problem& chosen = one_problem();
  return chosen.parse(read_file(file), file == "-" ? "stdin" : file);
}

int Options::job_count() const { return jobs > 0 ? jobs : core_count(); }

double Options::seconds_or(double otherwise) const {
  return time.empty() ? otherwise : parse_duration(time);
}

void emit(const std::string& text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw HarnessError(with_cause("cannot write to stdout"));
  }
}

}  // namespace crosscheck
