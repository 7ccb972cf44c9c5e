#include "crosscheck/system/terminal.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

bool stdout_reserved = false;
bool status_on_screen = false;

bool is_terminal(int descriptor) {
  const char* kind = std::getenv("TERM");
  return isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

void clear_status() {
  if (status_on_screen) std::fputs("\r\033[K", stderr);
  status_on_screen = false;
}

bool uses_colour() {
  const char* no_colour = std::getenv("NO_COLOR");
  return (no_colour == nullptr || *no_colour == '\0') && !stdout_reserved &&
         is_terminal(STDOUT_FILENO);
}

std::string printable_but_for_colours(std::string_view text) {
  std::string safe;
  for (std::size_t at = 0; uses_colour() && (at = text.find('\033')) != std::string_view::npos;) {
    std::size_t length = 0;
    for (const std::string_view code : {"\033[1;31m", "\033[1;32m", "\033[0m"}) {
      if (text.substr(at).starts_with(code)) length = code.size();
    }
    safe += printable(text.substr(0, length > 0 ? at : at + 1));
    safe += text.substr(at, length);
    text.remove_prefix(at + std::max<std::size_t>(length, 1));
  }
  return safe + printable(text);
}

void write_line(std::FILE* stream, std::string_view text) {
  const std::string line = printable_but_for_colours(text);
  clear_status();
  std::fwrite(line.data(), 1, line.size(), stream);
  if (!line.ends_with('\n')) std::fputc('\n', stream);
  std::fflush(stream);
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  bool in_colour_code = false;
  for (const unsigned char byte : text) {
    in_colour_code = in_colour_code || byte == '\033';
    const bool is_east_asian = byte >= 0xe3 && byte <= 0xed;
    if (!in_colour_code && !is_continuation(byte)) width += is_east_asian ? 2 : 1;
    if (byte == 'm') in_colour_code = false;
  }
  return width;
}

}  // namespace

std::string painted(Tone tone, std::string_view text) {
  if (!uses_colour()) return std::string(text);
  return fmt::format("\033[1;{}m{}\033[0m", tone == Tone::good ? 32 : 31, text);
}

std::string table(const Rows& rows, std::size_t text_columns) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], display_width(row[i]));
    }
  }
  std::string text;
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - display_width(row[i]), ' ');
      text += (i < text_columns ? row[i] + padding : padding + row[i]) + "  ";
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

void say(std::string_view line) { write_line(stdout_reserved ? stderr : stdout, line); }

void remark(std::string_view line) { write_line(stderr, line); }

bool has_reader_left() {
  pollfd out{STDOUT_FILENO, 0, 0};
  return poll(&out, 1, 0) > 0 && (out.revents & POLLERR) != 0;
}

void reserve_stdout() { stdout_reserved = true; }

StatusLine::StatusLine(double seconds_between_lines)
    : interval_(is_terminal(STDERR_FILENO) ? 0.1 : seconds_between_lines) {}

StatusLine::~StatusLine() { clear_status(); }

void StatusLine::show(const std::string& status) {
  if (!is_due()) return;
  since_shown_ = {};
  if (!is_terminal(STDERR_FILENO)) {
    remark(status);
    return;
  }
  winsize window{};
  ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
  std::size_t end =
      std::min<std::size_t>(status.size(), window.ws_col > 1 ? window.ws_col - 1 : 79);
  while (end > 0 && is_continuation(status[end])) --end;
  std::fputs(("\r\033[K" + on_one_line(status.substr(0, end))).c_str(), stderr);
  status_on_screen = true;
}

}  // namespace crosscheck
