// What can be wrong with arithmetic that is to be made into a puzzle.
#pragma once

// X(cause, kind, what is wrong, what would mend it)
#define ALPHAMETIC_SETTING_CAUSES(X)
