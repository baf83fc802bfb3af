// A puzzle as a value: read it without solving it, list its letters and words, add a condition or a question.
#pragma once

#include "alphametic.hpp"

ALPHAMETIC_BEGIN_INCLUDES
#include "read/puzzle.hpp"
ALPHAMETIC_END_INCLUDES
