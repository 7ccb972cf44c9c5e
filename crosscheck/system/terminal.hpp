// Text for people. Results go to stdout, and progress to stderr.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "crosscheck/system/clock.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck {

enum class Tone : std::uint8_t { good, bad };

// Coloured only if stdout is a terminal and NO_COLOR is not set.
std::string painted(Tone tone, std::string_view text);

// Aligned columns. The first `text_columns` go to the left, and the rest to the right.
std::string table(const Rows& rows, std::size_t text_columns = 1);

// A line of results, written at once. Here and below, no control character but our own colours
// gets through.
void say(std::string_view line);
// A line on stderr.
void remark(std::string_view line);
// Sends `say` to stderr, which leaves stdout to a JSON document.
void reserve_stdout();

// Whether stdout is a pipe that nobody reads any more, as after `| head`. That is no error.
bool has_reader_left();

// One line that is rewritten on a terminal, and printed now and then elsewhere.
class StatusLine {
 public:
  explicit StatusLine(double seconds_between_lines = 10);
  StatusLine(StatusLine&&) = delete;
  ~StatusLine();

  bool is_due() const { return since_shown_.seconds() >= interval_; }
  // Does nothing unless it is due.
  void show(const std::string& status);

 private:
  double interval_;
  Stopwatch since_shown_;
};

}  // namespace crosscheck
