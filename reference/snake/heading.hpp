#pragma once

#include "problems/snake/types.hpp"

namespace crosscheck::snake::reference {

struct Heading {
  int x = 1;
  int y = 0;

  Heading turned(Side side) const { return side == Side::left ? Heading{-y, x} : Heading{y, -x}; }
};

}  // namespace crosscheck::snake::reference
