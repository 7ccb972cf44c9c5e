// The templates that need no outside program. None has a `vouch`.
#pragma once

#include <memory>

#include "crosscheck/format/input_format.hpp"
#include "crosscheck/grammar/grammar.hpp"
#include "crosscheck/patterns/input_template.hpp"

namespace crosscheck::patterns {

InputTemplate template_of(const grammar::Grammar& grammar);

// The sizes are the example's own, or cut down from those. Each field is a slot. Nothing if the
// parser cannot read it.
std::optional<InputTemplate> template_of(const std::string& example,
                                         std::shared_ptr<const Parser> parser);

// What stands out in an example, as for a pattern.
std::string words_for(const std::string& example, const Parser& parser);

}  // namespace crosscheck::patterns
