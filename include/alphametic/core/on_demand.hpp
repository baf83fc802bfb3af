// Lets a file pay in full only for the parts of the library that its puzzles need.
#pragma once

namespace alphametic::detail {

// A compiler only skims a template until something uses it, which takes about half as long as reading ordinary code.
// So what a plain sum never needs is declared `template <on_demand Use>`, and passes `Use` on to others of its kind.
enum on_demand { when_used };

}  // namespace alphametic::detail
