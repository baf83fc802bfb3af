// Ctrl-C asks the command to stop, so that it can first print what it has found. A second one ends it at once.
#pragma once

namespace cli::interrupt {

void watch();
bool has_come();
// Ends the program as the signal would have, if one has come.
void pass_on();

}  // namespace cli::interrupt
