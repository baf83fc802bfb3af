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

// clang-format off
#define ALPHAMETIC_ERROR_KINDS(X)                                                                   \
  X(none) X(syntax) X(not_utf8) X(too_many_letters) X(digit_outside_base) X(bad_rules) X(no_solution) \
  X(several_solutions) X(limit_exceeded) X(gave_up) X(bad_word) X(internal)
// clang-format on

namespace alphametic {

#define ALPHAMETIC_NAME(name) name,
enum class error_kind : unsigned char { ALPHAMETIC_ERROR_KINDS(ALPHAMETIC_NAME) };
#undef ALPHAMETIC_NAME

// The precise reason within a kind.
enum class cause : unsigned char {
  none,
#define ALPHAMETIC_NAME(name, kind, message, hint) name,
  ALPHAMETIC_CAUSES(ALPHAMETIC_NAME)
#undef ALPHAMETIC_NAME
};

// The text that an error's line and column count in.
enum class error_source : unsigned char { puzzle, question, answer };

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
  error_source source = error_source::puzzle;

  constexpr explicit operator bool() const { return kind != error_kind::none; }

  // The cause settles the kind and the sentences.
  friend constexpr bool operator==(const error& a, const error& b) {
    return a.cause == b.cause && a.source == b.source && a.line == b.line && a.column == b.column &&
           a.character == b.character;
  }
};

// The name of an enumerator, such as "no_solution".
constexpr const char* name_of(error_kind kind) {
#define ALPHAMETIC_NAME(name) #name,
  const char* const names[] = {ALPHAMETIC_ERROR_KINDS(ALPHAMETIC_NAME)};
#undef ALPHAMETIC_NAME
  return names[static_cast<int>(kind)];
}

namespace detail {

struct cause_facts {
  const char* name;
  error_kind kind;
  const char* message;
  const char* hint;
};

#define ALPHAMETIC_FACTS(name, kind, message, hint) {#name, error_kind::kind, message, hint},
inline constexpr cause_facts facts_by_cause[] = {{"none", error_kind::none, "", ""},
                                                 ALPHAMETIC_CAUSES(ALPHAMETIC_FACTS)};
#undef ALPHAMETIC_FACTS

constexpr error error_from(cause reason) {
  const cause_facts& facts = facts_by_cause[static_cast<int>(reason)];
  return {.kind = facts.kind, .cause = reason, .message = facts.message, .hint = facts.hint};
}

}  // namespace detail

constexpr const char* name_of(cause reason) { return detail::facts_by_cause[static_cast<int>(reason)].name; }

}  // namespace alphametic
