// The rules as the statement gives them: the head moves one cell at a time and marks each cell.
#pragma once

#include "problems/snake/types.hpp"

namespace crosscheck::snake::reference {

// Needs (2L + 1)^2 bits, so it suits small boards only.
Outcome walk_literally(const Input& input);

// The same walk on a board that keeps only the rows and columns in which something can happen.
Outcome walk_compressed(const Input& input);

// The literal walk where the board is small, and the compressed one elsewhere.
Outcome solve(const Input& input);

}  // namespace crosscheck::snake::reference
