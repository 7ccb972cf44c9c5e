// The short form as a file: what `format` prints, and what a user may write.
#pragma once

#include "crosscheck/statement/sections.hpp"

namespace crosscheck::statement {

// It has no headings but those of its samples, and no sentence on its lines.
bool is_short_form(const Sections& sections);

// Throws UsageError with the line that is at fault.
void read_short_form(Statement& statement, const Sections& sections, const Words& examples);

}  // namespace crosscheck::statement
