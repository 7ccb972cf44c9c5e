#pragma once

#include "problems/snake/path.hpp"

namespace crosscheck::snake {

// A walk of at most `turns` lines, in which run `fatal` crosses run `victim` and touches nothing
// else. Runs count from 0, and `fatal` comes an odd number of runs later, at least 3.
Input aimed_walk(Choices& choices, int victim, int fatal, int turns);

}  // namespace crosscheck::snake
