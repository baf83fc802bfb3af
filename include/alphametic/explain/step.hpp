// One step of a proof, as data.
#pragma once

#include "../core/vector.hpp"
#include "value_set.hpp"

namespace alphametic {

#define ALPHAMETIC_REASONS(X)                                                    \
  X(known_digit)      /* a relation such as M = 1 */                             \
  X(allowed_digits)   /* rules::digits */                                        \
  X(shown_digits)     /* rules::exclusive */                                     \
  X(leading_zero)     /* it starts a word */                                     \
  X(digits_taken)     /* other letters have its other digits */                  \
  X(only_letter)      /* every digit is used, and no other letter can have it */ \
  X(shared_digits)    /* n letters need the same n digits */                     \
  X(range)            /* the rest of an equation is only so large or small */    \
  X(different_digits) /* it would make two letters equal */                      \
  X(remainder)        /* the rest of an equation is a multiple of a number */    \
  X(few_fits)         /* few values satisfy an equation */                       \
  X(suppose)          /* opens a case, which ends in a contradiction */          \
  X(last_case)        /* every other case has failed */                          \
  X(fork)             /* two cases each have a solution */                       \
  X(solved)           /* every digit is known */

enum class reason : unsigned char {
#define ALPHAMETIC_NAME(name) name,
  ALPHAMETIC_REASONS(ALPHAMETIC_NAME)
#undef ALPHAMETIC_NAME
};

constexpr const char* name_of(reason why) {
#define ALPHAMETIC_NAME(name) #name,
  constexpr const char* names[] = {ALPHAMETIC_REASONS(ALPHAMETIC_NAME)};
#undef ALPHAMETIC_NAME
  return names[static_cast<int>(why)];
}

enum class unknown_kind : unsigned char { letter, wildcard, carry };

// The columns that an equation comes from. They count from 1, at the right.
struct column_choice {
  enum class joining : unsigned char {
    none,
    span,   // `first` to `last`, each with its place value
    plus,   // the equations of `first` and `last`, added
    minus,  // ... or subtracted
  };
  joining joined = joining::none;
  int first = 0;
  int last = 0;

  [[nodiscard]] constexpr bool uses(int column) const {
    if (joined == joining::span) return first <= column && column <= last;
    return joined != joining::none && (column == first || column == last);
  }

  friend constexpr bool operator==(const column_choice&, const column_choice&) = default;
};

// An unknown is a number: first the letters and wildcards as they appear, then the carries.
struct proof_term {
  int unknown = 0;
  unknown_kind kind = unknown_kind::letter;
  long long weight = 0;
  value_set values;
};

// The sum of weight * unknown over the terms, plus the constant, is 0. The heaviest term is first.
struct proof_equation {
  detail::vector<proof_term> terms;
  long long constant = 0;
  // The digits that the letters among the terms share.
  detail::digit_mask pool = 0;
  bool exclusive = false;
};

struct conclusion {
  int unknown = 0;
  value_set stated;  // by earlier steps
  value_set before;  // the same, less the digits that are taken
  value_set after;
};

struct proof_step {
  alphametic::reason reason = alphametic::reason::solved;
  // How many supposed cases it stands in. A step that opens a case stands in it.
  int depth = 0;
  // It ends its case; at depth 0, the puzzle has no solution.
  bool contradiction = false;
  // It is the first case of its split.
  bool opens_split = false;
  detail::vector<conclusion> conclusions;
  column_choice columns;
  // What those columns say once the known values are put in. For shared_digits, its terms are the letters that share.
  proof_equation equation;
  // The digits that the reason speaks of, or all the cases of a split.
  value_set about;
};

}  // namespace alphametic
