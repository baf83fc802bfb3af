// Puts one step into words.
#pragma once

#include "equation_sentence.hpp"

namespace alphametic::detail::reasoning {

class sentence_writer : wording {
 public:
  constexpr sentence_writer(printed_text& into, const named_sum& about, const proof_step& of)
      : wording{into, about, of} {}

  // `solutions` has the digits of the solution; for a fork, of both.
  constexpr void write(const vector<vector<int>>& solutions) const {
    if (told.columns.joined != joining::none) {
      equation_sentence(static_cast<const wording&>(*this)).write();
    } else if (told.reason == reason::known_digit) {
      write_known_digits();
    } else if (told.reason < reason::digits_taken) {
      write_rule_of_the_puzzle();
    } else if (told.reason == reason::digits_taken) {
      write_digits_taken();
    } else if (told.reason < reason::suppose) {
      write_count_of_digits();
    } else {
      write_case(solutions);
    }
    out << (told.contradiction ? ". Impossible." : ".");
  }

 private:
  constexpr void write_known_digits() const {
    if (!told.contradiction) return write_facts("Given: ");
    out << subject() << " = " << told.about.low << " is given";
    conclude(first().stated.within(told.about.low, told.about.low));
  }

  constexpr void write_rule_of_the_puzzle() const {
    const int count = told.conclusions.size;
    if (told.reason == reason::leading_zero) {
      for (int i = 0; i < count; ++i) separate(out, i, count), out << puzzle.names[told.conclusions[i].unknown];
      out << (count == 1 ? " starts a word, so it is not 0" : " start words, so they are not 0");
    } else {
      out << (told.reason == reason::allowed_digits ? "The rules allow only " : "The rules bar the shown digits: ");
      write_values(out, told.about, " and ");
    }
    if (told.contradiction) out << ". That leaves no digit for " << subject();
    for (const conclusion& drawn : told.conclusions) {
      if (drawn.after.size() == 1) puzzle.write_fact(out << ". That leaves ", drawn.unknown, drawn.after);
    }
  }

  constexpr void write_digits_taken() const {
    if (told.contradiction) {
      out << "Every digit that " << subject() << " could have is taken";
    } else if (first().stated.size() > 4) {
      out << "Every other digit that " << subject() << " could have is taken";
      write_facts();
    } else {
      puzzle.write_fact(out, first().unknown, first().stated);
      conclude(first().stated);
    }
  }

  constexpr void write_count_of_digits() const {
    if (told.reason == reason::only_letter) {
      out << "Every digit must be used, " << (told.contradiction ? "but no letter" : "and no other letter")
          << " can be " << told.about.low;
    } else {
      const vector<proof_term>& letters = told.equation.terms;
      for (int i = 0; i < letters.size; ++i) separate(out, i, letters.size), out << puzzle.names[letters[i].unknown];
      out << (told.contradiction ? " must differ, but have only " : letters.size == 1 ? " takes " : " take ");
      write_values(out, told.about, " and ");
      if (letters.size > 1) out << " between them";
    }
    if (!told.contradiction) write_facts();
  }

  constexpr void write_case(const vector<vector<int>>& solutions) const {
    if (told.reason == reason::solved) {
      puzzle.write_sum(out << "Every digit is known: ", false, solutions[0].items);
    } else if (told.reason == reason::fork) {
      out << "The puzzle forks at " << subject();
      for (int i = 0; i < 2; ++i) {
        out << (i == 0 ? ": " : ", and ") << subject() << " = " << solutions[i][first().unknown] << " allows ";
        puzzle.write_sum(out, false, solutions[i].items);
      }
    } else if (told.reason == reason::last_case) {
      write_facts("That leaves ");
    } else {
      if (told.opens_split) puzzle.write_fact(out, first().unknown, told.about);
      write_facts(told.opens_split ? ". Suppose " : "Suppose ");
    }
  }
};

}  // namespace alphametic::detail::reasoning
