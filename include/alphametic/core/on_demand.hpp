// Lets a file pay in full only for the parts of the library that its puzzles need.
#pragma once

namespace alphametic::detail {

// A compiler only skims a template until something uses it, which takes about half as long as reading ordinary code.
// So what a plain sum never needs is declared `template <on_demand Use>`, and passes `Use` on to others of its kind.
enum on_demand { when_used };

// A compiler still checks, and may even instantiate, whatever in such a template does not depend on its parameters.
// deferred<T, Parameter> is T, but does depend on one.
template <class T, class Parameter>
struct deferral {
  using type = T;
};
template <class T, class Parameter>
using deferred = typename deferral<T, Parameter>::type;

// The same where the only parameter is `Use`. It pays most for enumerations: Clang weighs some hundred built-in
// operators for each comparison of enumerators whose type it knows.
template <on_demand Use>
struct demand {};
template <class T, on_demand Use>
using late = deferred<T, demand<Use>>;

}  // namespace alphametic::detail
