// An error as a value. Each cause is written once, and serves compiler diagnostics too.
#pragma once

#include "check_causes.hpp"
#include "digits.hpp"
#include "generate_causes.hpp"
#include "read_causes.hpp"
#include "setting_causes.hpp"
#include "solve_causes.hpp"

#define ALPHAMETIC_CAUSES(X) \
  ALPHAMETIC_READ_CAUSES(X)  \
  ALPHAMETIC_SOLVE_CAUSES(X) ALPHAMETIC_CHECK_CAUSES(X) ALPHAMETIC_GENERATE_CAUSES(X) ALPHAMETIC_SETTING_CAUSES(X)

namespace alphametic {

enum class error_kind : unsigned char {
  none,
  syntax,
  not_utf8,
  too_many_letters,
  digit_outside_base,
  bad_rules,
  no_solution,
  several_solutions,
  limit_exceeded,
  gave_up,
  bad_word,
  internal,
};

// The precise reason within a kind.
enum class cause : unsigned char {
  none,
#define ALPHAMETIC_NAME(name, kind, message, hint) name,
  ALPHAMETIC_CAUSES(ALPHAMETIC_NAME)
#undef ALPHAMETIC_NAME
};

struct error {
  error_kind kind = error_kind::none;
  alphametic::cause cause = alphametic::cause::none;
  // Both count from 1, the column in characters; both are 0 when no one place is at fault.
  int line = 0;
  int column = 0;
  // The character at fault, or 0.
  char32_t character = 0;
  const char* message = "";
  // What would mend it.
  const char* hint = "";

  constexpr explicit operator bool() const { return kind != error_kind::none; }
};

namespace detail {

constexpr error error_from(cause reason) {
  switch (reason) {
#define ALPHAMETIC_CASE(name, kind, message, hint) \
  case cause::name:                                \
    return {error_kind::kind, reason, 0, 0, 0, message, hint};
    ALPHAMETIC_CAUSES(ALPHAMETIC_CASE)
#undef ALPHAMETIC_CASE
    case cause::none:
      break;
  }
  return {};
}

}  // namespace detail
}  // namespace alphametic
