#pragma once

#include <string>

namespace crosscheck::statement {

bool is_html(std::string_view text);

// What a reader sees of the page, as Markdown with LaTeX. Throws UsageError if it is nested too
// deeply.
std::string html_as_text(const std::string& page);

}  // namespace crosscheck::statement
