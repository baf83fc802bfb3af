// Puts one step into words.
#pragma once

#include "column_sentence.hpp"
#include "product_sentence.hpp"
#include "size_sentence.hpp"

namespace alphametic::detail::reasoning {

using solution_list = proof_list<proof_list<int>>;

// What has been stated when a step is taken.
constexpr board board_before(const worksheet& sheet, const proof_list<proof_step>& steps, const proof_step& told) {
  vector<int> path;
  for (int index = told.follows; index >= 0; index = steps[index].follows) path.push_back(index);
  board known(sheet);
  while (path.size > 0) {
    for (const conclusion& drawn : steps[path[--path.size]].conclusions) known.state(drawn.unknown, drawn.after);
  }
  return known;
}

class sentence_writer : wording {
 public:
  constexpr sentence_writer(const notation& pen, const proof_step& of, const board& before)
      : wording{pen, of, before} {}

  // `solutions` has the digits of the solution; for a fork, of both.
  constexpr void write(const solution_list& solutions) const {
    const wording& shared = *this;
    if (uses_equation(told.reason)) {
      column_sentence(shared).write();
    } else if (told.reason == reason::size) {
      size_sentence(shared).write();
    } else if (told.reason == reason::last_digits) {
      product_sentence(shared).write_last_digits();
    } else if (told.reason == reason::repeated_row) {
      product_sentence(shared).write_repeated_row();
    } else if (told.reason == reason::same_digit) {
      product_sentence(shared).write_same_digit();
    } else if (told.reason == reason::condition) {
      product_sentence(shared).write_condition();
    } else if (is_premise(told.reason)) {
      write_premise();
    } else if (is_framework(told.reason)) {
      write_case(solutions);
    } else {
      told.reason == reason::digits_taken ? write_digits_taken() : write_count_of_digits();
    }
    out << (told.contradiction ? ". Impossible." : ".");
  }

 private:
  constexpr void write_subjects() const {
    for (int i = 0; i < told.conclusions.size; ++i) {
      out.separate(i, told.conclusions.size) << names[told.conclusions[i].unknown];
    }
  }

  constexpr void write_premise() const {
    if (told.reason == reason::known_digit) {
      if (!told.contradiction) return write_facts("Given: ");
      out << subject() << " = " << told.about.low << " is given";
      return write_objection(first().unknown, {told.about.low, told.about.low});
    }
    if (told.reason == reason::leading_zero) {
      write_subjects();
      const char* const word = sheet.has_product ? "number" : "word";
      told.conclusions.size == 1 ? out << " starts a " << word << ", so it is not 0"
                                 : out << " start " << word << "s, so they are not 0";
    } else if (told.reason == reason::shown_digits) {
      (out << "The rules bar the shown digits: ").list(told.about, " and ");
    } else {
      told.about.empty() ? out << "The rules allow nothing"
                         : (out << "The rules allow only ").list(told.about, " and ");
      if (told.about.mask() != sheet.usable) out << " for ";
      if (told.about.mask() != sheet.usable) write_subjects();
    }
    if (told.contradiction) out << ". That leaves no digit for " << subject();
    for (const conclusion& drawn : told.conclusions) {
      if (drawn.after.size() != 1) continue;
      out << ". That leaves ";
      write_fact(drawn.unknown, drawn.after);
    }
  }

  constexpr void write_digits_taken() const {
    const value_set& stated = known.stated[first().unknown];
    if (told.contradiction) {
      out << "Every digit that " << subject() << " could have is taken";
    } else if (stated.size() > 4) {
      out << "Every other digit that " << subject() << " could have is taken";
      write_facts();
    } else {
      write_fact(first().unknown, stated);
      conclude(stated);
    }
  }

  constexpr void write_count_of_digits() const {
    if (told.reason == reason::only_letter) {
      out << "Every digit must be used, " << (told.contradiction ? "but no letter" : "and no other letter")
          << " can be " << told.about.low;
      if (!told.contradiction) write_facts();
      return;
    }
    const vector<int> letters = letters_within(known, told.about.mask());
    for (int i = 0; i < letters.size; ++i) out.separate(i, letters.size) << names[letters[i]];
    const bool are_too_many = letters.size > told.about.size();
    out << (are_too_many ? " must differ, but have only " : letters.size == 1 ? " takes " : " take ");
    out.list(told.about, " and ") << (letters.size > 1 ? " between them" : "");
    if (told.contradiction && !are_too_many) out << ", which leaves too few digits for the others";
    if (told.contradiction) return;
    bool is_worth_listing = told.conclusions.size <= 2;
    for (const conclusion& drawn : told.conclusions) is_worth_listing = is_worth_listing || drawn.after.size() == 1;
    if (is_worth_listing) return write_facts();
    out << ", so no other letter has those";
  }

  constexpr void write_case(const solution_list& solutions) const {
    if (told.reason == reason::solved) {
      out << "Every digit is known: ";
      write_solution(solutions[0]);
    } else if (told.reason == reason::fork) {
      out << "The puzzle forks at " << subject();
      for (int i = 0; i < 2; ++i) {
        out << (i == 0 ? ": " : ", and ") << subject() << " = " << solutions[i][first().unknown] << " allows ";
        write_solution(solutions[i]);
      }
    } else if (told.reason == reason::ruled_out) {
      out << "So " << subject() << " is not " << told.about.low;
      if (first().after.size() <= 3) write_facts(": ");
    } else if (told.reason == reason::last_case) {
      write_facts(kind_of(first().unknown) == unknown_kind::carry ? "So " : "That leaves ");
    } else if (told.opens_split && told.about.size() > 1) {
      write_split();
    } else {
      write_facts("Suppose ");
    }
  }

  constexpr void write_split() const {
    if (kind_of(first().unknown) != unknown_kind::carry) {
      write_fact(first().unknown, told.about);
      return write_facts(". Suppose ");
    }
    const statement& sum = sum_of(first().unknown);
    out << "Column " << first().unknown - sum.first_carry;
    write_which_sum(sum, known);
    (out << " carries ").list(told.about) << ". Suppose it carries ";
    write_carried(first().after);
  }
};

}  // namespace alphametic::detail::reasoning
