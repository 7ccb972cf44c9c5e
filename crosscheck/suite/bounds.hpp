// Reads how far an input's values go, beside the limits that its format gives them.
#pragma once

#include "crosscheck/grammar/guessed_format.hpp"
#include "crosscheck/helpers/tracer.hpp"
#include "crosscheck/suite/candidate.hpp"

namespace crosscheck::suite {

using ReadExtents = std::function<std::vector<Extent>(const std::string& input)>;

// A limit that depends on other values, as in u <= n, is the one that holds in that input.
ReadExtents traced_extents(const Tracer& tracer);
// A list's values get only those limits that are constants.
ReadExtents stated_extents(const grammar::GuessedFormat& format);

}  // namespace crosscheck::suite
