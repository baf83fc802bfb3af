// A proof as data, and as text.
#pragma once

#include "../core/error.hpp"
#include "outcome.hpp"
#include "page.hpp"

namespace alphametic {

struct explanation {
  proof_outcome outcome = proof_outcome::bad_puzzle;
  // Why the text is no puzzle, after bad_puzzle.
  alphametic::error error;
  detail::vector<proof_step> steps;
  // The digits of the solution, by unknown. An ambiguous puzzle has two here.
  detail::vector<detail::vector<int>> solutions;
  // After next_digit, that digit. After wrong_digit, the known digits at fault.
  detail::vector<detail::reasoning::known_digit> digits;
  difficulty grade = difficulty::ungraded;
  detail::reasoning::named_sum puzzle;

  // A letter as first typed, "?1" for the first wildcard, "c1" for the carry out of column 1.
  [[nodiscard]] constexpr text_view name_of(int unknown) const { return puzzle.names[unknown]; }

  [[nodiscard]] constexpr printed_text sentence(const proof_step& told) const {
    printed_text out;
    detail::reasoning::sentence_writer(out, puzzle, told).write(solutions);
    return out;
  }

  // Whole lines. A proof of more than `most_steps` is cut to its outline.
  [[nodiscard]] constexpr printed_text text(int most_steps = most_readable_steps) const {
    printed_text out = headline();
    out += "\n";
    if (steps.size > 0) detail::reasoning::page_writer{out += "\n", puzzle, steps, solutions}.write(most_steps);
    return out;
  }

  // One sentence or two on the outcome, with no line break.
  [[nodiscard]] constexpr printed_text headline() const {
    using detail::reasoning::operator<<;
    printed_text out;
    switch (outcome) {
      case proof_outcome::solved:
        out << "The puzzle has one solution. Difficulty: " << alphametic::name_of(grade);
        break;
      case proof_outcome::impossible:
        out << "The puzzle has no solution";
        break;
      case proof_outcome::ambiguous:
        out << "The puzzle has more than one solution";
        break;
      case proof_outcome::next_digit:
        write_digits(out << "Next digit: ");
        break;
      case proof_outcome::wrong_digit:
        write_digits(out << "No solution has ");
        out << (digits.size == 1 ? ": that known digit is wrong" : ": check those known digits");
        break;
      case proof_outcome::gave_up:
        out << "Gave up: the proof needs more work than is allowed. The puzzle may still have a solution";
        break;
      case proof_outcome::not_a_sum:
        out << "This kind of puzzle is not explained: only one sum or difference is, with known digits such as M = 1";
        break;
      case proof_outcome::bad_puzzle:
        out << "The puzzle cannot be read: " << error.message;
        break;
    }
    out << ".";
    return out;
  }

 private:
  constexpr void write_digits(printed_text& out) const {
    using detail::reasoning::operator<<;
    for (int i = 0; i < digits.size; ++i) {
      detail::reasoning::separate(out, i, digits.size);
      out << name_of(digits[i].variable) << " = " << digits[i].value;
    }
  }
};

}  // namespace alphametic
