// Random edits of an input. They may break its rules, so each result needs its parser's repair.
#pragma once

#include "crosscheck/format/cuts.hpp"
#include "crosscheck/problem/choices.hpp"

namespace crosscheck {

// Whether new values may lie outside their fields' ranges. That suits ranges that were only seen in
// examples, and needs a validator.
enum class Reach : bool { within, beyond };

// Some of its numbers and letters, or with a `count` of 0, whole fields.
Cells with_new_values(const ParsedInput& input, int count, Reach reach, Choices& choices);

// With about `most` items or fewer in each dimension.
ParsedInput cut_down(const Parser& parser, ParsedInput input, std::int64_t most, Choices& choices);

// New values, more items or fewer.
Cells edited(const ParsedInput& input, Reach reach, Choices& choices);

}  // namespace crosscheck
