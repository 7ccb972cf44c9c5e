// The words and numbers that a solution looks for, which chance would never put into an input.
#pragma once

#include "crosscheck/problem/choices.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck {

// The literals of these sources. One that an example has comes several times.
Words dictionary_of(const Words& sources, const Words& examples);

// With a few of them put in, at times misspelt. Only a validator can tell whether it is any good.
std::string with_words_of(const Words& dictionary, const std::string& input, Choices& choices);

}  // namespace crosscheck
