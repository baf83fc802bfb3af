// A move names a rule and what to use it on, so it can be made again on another board. Steps are made of moves.
#pragma once

#include "equation_rules.hpp"

namespace alphametic::detail::reasoning {

inline constexpr int no_unknown = -1;

struct move {
  reason why = reason::solved;
  int unknown = no_unknown;  // a contradiction may have none
  column_choice columns{};
  value_set about{};
  // What it left of the unknown when it was first made; empty for a contradiction.
  value_set result{};
  int depth = 0;
  bool dropped = false;
};

// The letters that are not known, and can have no digit but these.
constexpr vector<int> letters_within(const board& known, digit_mask digits) {
  vector<int> letters;
  for (int i = 0; i < known.sum->variable_count; ++i) {
    if (known.sum->kinds.items[i] != unknown_kind::letter || known.knows(i)) continue;
    if ((known.open(i).mask() & ~digits) == 0) letters.push_back(i);
  }
  return letters;
}

// Whether a letter other than `skipped` has this digit, or may have it.
constexpr bool another_letter_may_have(const board& known, int value, int skipped) {
  for (int i = 0; i < known.sum->variable_count; ++i) {
    if (i != skipped && known.sum->kinds.items[i] == unknown_kind::letter && known.open(i).contains(value)) return true;
  }
  return false;
}

// What a rule that needs nothing but its equation leaves of a term.
constexpr value_set by_rule(reason why, const proof_equation& known, int target, meter& work) {
  work.left -= 40 + 26 * known.terms.size;
  if (why == reason::range || known.terms.size == 1) return by_range(known, target);
  if (why == reason::different_digits) return by_different_digits(known, target);
  if (why == reason::remainder) return by_remainder(known, target);
  const fits found(known, work);
  return found.few ? found.values[target] : known.terms[target].values;
}

// Makes moves. Each call returns what is left of the move's unknown; without an unknown, empty for a contradiction.
class mover {
 public:
  equation_writer writer;
  meter& work;

  constexpr mover(const column_sum& sum, meter& charged) : writer(sum), work(charged) {}

  constexpr value_set result_of(const move& made, const board& known) {
    work.left -= 60;
    const value_set open = made.unknown == no_unknown ? value_set{0, 1} : known.open(made.unknown);
    if (made.columns.joined != joining::none) return by_equation(made, known, open);
    switch (made.why) {
      case reason::known_digit:
      case reason::allowed_digits:
        return value_set::of(open.mask() & made.about.mask());
      case reason::shown_digits:
      case reason::leading_zero:
        return value_set::of(open.mask() & ~made.about.mask());
      case reason::only_letter:
        work.left -= 25 * known.sum->variable_count;
        if (another_letter_may_have(known, made.about.low, made.unknown)) return open;
        return made.unknown == no_unknown ? value_set{} : open.within(made.about.low, made.about.low);
      case reason::shared_digits:
        return by_sharing(made, known, open);
      case reason::suppose:
      case reason::last_case:
        return open == made.about ? made.result : open;
      default:
        return open;
    }
  }

 private:
  constexpr value_set by_equation(const move& made, const board& known, const value_set& open) {
    const proof_equation& said = writer.write(known, made.columns, work);
    if (made.unknown == no_unknown) return extreme(said, -1, 1) < 0 || extreme(said, -1, -1) < 0 ? value_set{} : open;
    for (int i = 0; i < said.terms.size; ++i) {
      if (said.terms.items[i].unknown == made.unknown) return by_rule(made.why, said, i, work);
    }
    return open;
  }

  constexpr value_set by_sharing(const move& made, const board& known, const value_set& open) {
    work.left -= 35 * known.sum->variable_count;
    const int spare = made.about.size() - letters_within(known, made.about.mask()).size;
    if (made.unknown == no_unknown) return spare < 0 ? value_set{} : open;
    const digit_mask rest = open.mask() & ~made.about.mask();
    return spare == 0 && rest != 0 ? value_set::of(rest) : open;
  }
};

}  // namespace alphametic::detail::reasoning
