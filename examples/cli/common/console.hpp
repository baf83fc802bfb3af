// Standard output and standard error, for any thread. Output is buffered, and a progress line never mixes with it.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "status.hpp"

namespace cli::console {

// The body of main(): runs `command`, reports what it throws under `name`, and flushes.
int run(const char* name, const std::function<status()>& command);

// If the output cannot be written, as to a closed pipe, the program ends here with a reason.
void write(std::string_view text);
void flush();
// While the command waits for input, whoever feeds it may be waiting for output: nothing is held back.
void set_waiting(bool is_waiting);

// To standard error, after the output so far. A complaint starts with the name of the command. It may quote
// what the user gave, so characters that would steer a terminal are replaced.
void note(std::string_view text);
void complain(std::string_view text);

// Call it now and then during long work. It flushes, notices a closed pipe, and, on a terminal from the first second
// on, shows what `describe` returns. That is called ten times a second at most.
void show_progress(const std::function<std::string()>& describe);

}  // namespace cli::console
