// Lets a file pay in full only for the parts of the library that its puzzles need.
#pragma once

namespace alphametic::detail {

// A compiler only skims a template until something uses it, which takes about half as long as reading ordinary code.
// So what a plain sum never needs is declared `template <on_demand Use>`, and passes `Use` on to others of its kind.
enum on_demand { when_used };

// Clang still compiles what such a template calls with arguments that do not depend on its parameters.
// deferred<T, Parameter> is T, but does depend on one.
template <class T, class Parameter>
struct deferral {
  using type = T;
};
template <class T, class Parameter>
using deferred = typename deferral<T, Parameter>::type;

// Clang also weighs some hundred built-in operators for each comparison of enumerators whose type it knows. A template
// with many of those gives the enumeration its name again, through this.
template <on_demand Use>
struct demand {};
template <on_demand Use, class Enumeration>
using deferred_enum = deferred<Enumeration, demand<Use>>;

}  // namespace alphametic::detail
