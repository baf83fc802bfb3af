// What the sentences of all steps share: how they state what follows.
#pragma once

#include "phrases.hpp"

namespace alphametic::detail::reasoning {

struct wording {
  printed_text& out;
  const named_sum& puzzle;
  const proof_step& told;

  [[nodiscard]] constexpr const conclusion& first() const { return told.conclusions[0]; }
  [[nodiscard]] constexpr const printed_text& subject() const { return puzzle.names[first().unknown]; }

  // "R = 8 and c1 = 1"
  constexpr void write_facts(text_view opening = ", so ") const {
    out << opening;
    for (int i = 0; i < told.conclusions.size; ++i) {
      const bool follows_list = i > 0 && told.conclusions[i - 1].after.size() > 1;
      separate(out, i, told.conclusions.size, follows_list ? ", and " : " and ");
      puzzle.write_fact(out, told.conclusions[i].unknown, told.conclusions[i].after);
    }
  }

  // Ends a reason. `allowed` is what the reason alone leaves of the stated values; the rest of those are taken.
  constexpr void conclude(const value_set& allowed) const {
    const bool some_taken = first().stated != first().before;
    const value_set taken = some_taken ? value_set::of(allowed.mask() & ~first().before.mask()) : value_set{};
    if (!taken.empty()) {
      write_values(out << (told.contradiction ? ", but " : ", and "), taken, " and ");
      out << (taken.size() == 1 ? " is taken" : " are taken");
    }
    if (!told.contradiction) {
      write_facts();
    } else if (first().before.empty()) {
      out << ", and no other digit is left for " << subject();
    } else if (taken.empty()) {
      puzzle.write_fact(out << ", but ", first().unknown, first().before);
    } else if (taken.size() > 1 || told.equation.terms.size > 1) {
      puzzle.write_fact(out << " and ", first().unknown, first().before);
    }
  }
};

}  // namespace alphametic::detail::reasoning
