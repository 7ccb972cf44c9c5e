// Programs outside this project include the types by this path.
#pragma once

#include "types/snake.hpp"
