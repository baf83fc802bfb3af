// One step of a proof, as data.
#pragma once

#include "value_set.hpp"

namespace alphametic {

#define ALPHAMETIC_REASONS(X)                                                       \
  X(known_digit)      /* a relation such as M = 1 */                                \
  X(allowed_digits)   /* rules::digits, or the limit of a wildcard */               \
  X(shown_digits)     /* rules::exclusive */                                        \
  X(leading_zero)     /* it starts a word */                                        \
  X(digits_taken)     /* other letters have its other digits */                     \
  X(only_letter)      /* every digit is used, and no other letter can have it */    \
  X(shared_digits)    /* n letters need the same n digits */                        \
  X(range)            /* the rest of an equation is only so large or small */       \
  X(different_digits) /* it would make two letters equal */                         \
  X(remainder)        /* the rest of an equation is a multiple of a number */       \
  X(few_fits)         /* few values satisfy an equation */                          \
  X(suppose)          /* opens a case, which ends in a contradiction */             \
  X(last_case)        /* every other case has failed */                             \
  X(fork)             /* two cases each have a solution */                          \
  X(ruled_out)        /* the one case that was supposed has failed */               \
  X(condition)        /* a relation such as E % 2 = 0 */                            \
  X(same_digit)       /* a drawing brings a digit down, or leaves out a 0 */        \
  X(size)             /* the other numbers of a calculation are only so large */    \
  X(last_digits)      /* few last digits multiply to the last digits of a number */ \
  X(repeated_row)     /* a product repeats one factor, so the other is 1 */         \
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

// A read-only range. It lasts as long as the explanation that it is part of.
template <class Item>
struct proof_list {
  const Item* items = nullptr;
  int size = 0;

  constexpr const Item& operator[](int index) const { return items[index]; }
  [[nodiscard]] constexpr const Item* begin() const { return items; }
  [[nodiscard]] constexpr const Item* end() const { return items + size; }
};

// Unknowns are numbered: the letters and wildcards as they appear, then the carries and any whole number.
enum class unknown_kind : unsigned char { letter, wildcard, carry, whole_number };

struct known_digit {
  int variable = 0;
  int value = 0;

  friend constexpr bool operator==(const known_digit&, const known_digit&) = default;
};

// The columns that a step uses. They count from 1, at the right.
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

struct proof_term {
  int unknown = 0;
  unknown_kind kind = unknown_kind::letter;
  long long weight = 0;
  value_set values;
};

// The sum of weight * unknown over the terms, plus the constant, is 0. The heaviest term is first.
struct proof_equation {
  proof_list<proof_term> terms;
  long long constant = 0;
};

struct conclusion {
  int unknown = 0;
  value_set before;  // what earlier steps leave, less the digits that are taken
  value_set after;
};

struct proof_step {
  alphametic::reason reason = alphametic::reason::solved;
  // How many supposed cases it stands in. A step that opens a case stands in it.
  int depth = 0;
  // The index of the latest step that still holds when this one is taken; -1 for none.
  int follows = -1;
  // It ends its case; at depth 0, the puzzle has no solution.
  bool contradiction = false;
  // It supposes the first case of a split.
  bool opens_split = false;
  proof_list<conclusion> conclusions{};
  // Which of the puzzle's sums, products and conditions it uses, or -1; and which number of that one it bounds.
  int statement = -1;
  int operand = 0;
  column_choice columns;
  // What the columns of a sum say once the known values are put in.
  proof_equation equation{};
  // The digits that the reason speaks of, or all the cases of a split.
  value_set about;
};

}  // namespace alphametic
