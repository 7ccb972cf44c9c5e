// Random edits that keep an input valid.
#pragma once

#include "crosscheck/editor/draft.hpp"

namespace crosscheck {

// One small change to a number or to the records. Gives nothing if a few tries all broke a rule.
std::optional<Draft> edit_at_random(const Format& format, const Draft& draft, Choices& choices);

// What a fuzzer runs next: an edit of `text`, or now and then a new input. It is valid and at most
// `most_bytes` long, unless no input is that short.
std::string mutate(const Format& format, const std::string& text, std::size_t most_bytes,
                   Choices& choices);

}  // namespace crosscheck
