#include <cstdio>

#include "cli/commands.hpp"
#include "crosscheck/system/clock.hpp"
#include "crosscheck/system/cores.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {

int Options::job_count() const { return jobs > 0 ? jobs : core_count(); }

double Options::seconds_or(double otherwise) const {
  return time.empty() ? otherwise : parse_duration(time);
}

void emit(const std::string& text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0)
    return;
  const std::string message = with_cause("cannot write to stdout");
  if (!has_reader_left()) throw HarnessError(message);
}

}  // namespace crosscheck
