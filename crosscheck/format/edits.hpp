// Random changes to an input of some shape. They may break its rules, so each result needs a check.
#pragma once

#include "crosscheck/format/cuts.hpp"
#include "crosscheck/problem/choices.hpp"

namespace crosscheck {

// Whether new values may lie outside the ranges that were seen. Only a validator can allow that.
enum class Reach : bool { seen, beyond };

// Some of its numbers and letters, or with a `count` of 0, whole columns.
std::string with_new_values(const Shape& shape, const ParsedInput& input, int count, Reach reach,
                            Choices& choices);

// With copies of some items at the end. Where values have to differ, the copies get new ones.
std::string with_more(const Shape& shape, const ParsedInput& input, const Dimension& dimension,
                      std::int64_t count, Choices& choices);

// With about `most` items or fewer in each dimension.
ParsedInput cut_down(const Shape& shape, ParsedInput input, std::int64_t most, Choices& choices);

// Any of these, or a cut.
std::string changed(const Shape& shape, const ParsedInput& input, Reach reach, Choices& choices);

}  // namespace crosscheck
