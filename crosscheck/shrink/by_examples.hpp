#pragma once

#include "crosscheck/shrink/editable_text.hpp"

namespace crosscheck {

// Shrinks a text with no validator, within what it and the samples show of their format.
// `is_well_read` says whether the reference reads a text as it should, which tells between layouts.
std::string shrunk_by_examples(const std::string& text, const std::vector<std::string>& samples,
                               const TextFails& is_well_read, const TextFails& fails,
                               const IsOver& is_over);

}  // namespace crosscheck
