// A puzzle as a value: read it without solving it, list its letters and words, add a condition or a question.
#pragma once

#include "alphametic.hpp"
#include "read/puzzle.hpp"
