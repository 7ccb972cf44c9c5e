// The first and the last step in reading a sentence.
#pragma once

#include <string>

namespace crosscheck::statement {

// With the many ways to say a thing made one: lists as A_i, sums as sum(A_i), "the length of S" as
// |S|, and no "for each i" or "it is guaranteed that". `name` matches a variable.
std::string in_usual_words(const std::string& sentence, const std::string& name);

// "a_1, a_2, ..., a_n" becomes `replacement`, in which $1 is a, $2 is 1 and $3 is n.
std::string with_lists_as(const std::string& text, const std::string& replacement);

// These three are for what is left once all that was understood has been taken out.
bool is_only_filler(const std::string& rest, const std::string& name);
bool may_hide_a_rule(const std::string& rest);
// Such as "if" and "not", which change what the rest of the sentence means.
bool has_a_condition(const std::string& rest);

// It says what a value means, or how the input is given.
bool is_explanation(const std::string& sentence);

}  // namespace crosscheck::statement
