// What a problem's statement says of its input, its limits and its answers.
#pragma once

#include "crosscheck/grammar/short_form.hpp"

namespace crosscheck {

struct Statement {
  struct Sample {
    std::string input;
    std::optional<std::string> answer = {};
  };

  grammar::ShortForm form = {};
  std::vector<Sample> samples = {};
  std::optional<double> seconds = {};
  std::optional<int> megabytes = {};
  std::optional<double> tolerance = {};
  bool ignores_case = false;
  bool has_several_answers = false;
  bool is_interactive = false;
};

// A saved web page is this long at times.
inline constexpr std::size_t most_statement_bytes = 4 << 20;

// From text, Markdown, LaTeX, HTML, a short form, or a file of Competitive Companion or cph. The
// format reads its own samples and the `examples`, which are valid inputs. It has no layout if none
// could be read or inferred. Throws UsageError, which names the line where it can.
Statement read_statement(const std::string& bytes, const Words& examples = {});

// The short form. Reading it gives the same statement again.
std::string text_of(const Statement& statement);

}  // namespace crosscheck
