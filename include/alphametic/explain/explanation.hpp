// A proof as data, and as text.
#pragma once

#include "../core/error.hpp"
#include "../core/item_range.hpp"
#include "describe.hpp"
#include "words/page.hpp"

namespace alphametic {

// Cheap to copy: the copies share their steps, which cannot be changed.
class explanation {
  using notation = detail::reasoning::notation;

  // First, because Clang cannot evaluate a call of a member template that is defined further down.
  template <class Write>
  [[nodiscard]] constexpr printed_text written(Write write) const {
    detail::reasoning::prose out;
    if (store().sheet != nullptr) {
      write(notation{out, *store().sheet, store().names});
    } else {
      write(notation{out, store().make_sheet(), store().names});
    }
    return detail::moved(out.text);
  }

 public:
  proof_outcome outcome = proof_outcome::bad_puzzle;
  // Why the text is no puzzle, after bad_puzzle.
  alphametic::error error;
  difficulty grade = difficulty::ungraded;
  proof_list<proof_step> steps;
  // The digits of the solution, by unknown. An ambiguous puzzle has two here.
  proof_list<proof_list<int>> solutions;
  // After next_digit, that digit. After wrong_digit, the known digits at fault.
  proof_list<known_digit> digits;
  // How many of the unknowns are letters and wildcards.
  int variable_count = 0;

  constexpr explanation() = default;

  [[nodiscard]] constexpr text_view name_of(int unknown) const { return store().names[unknown]; }
  [[nodiscard]] constexpr unknown_kind kind_of(int unknown) const { return store().names.labels[unknown].kind; }

  [[nodiscard]] constexpr printed_text sentence(const proof_step& told) const {
    return written([&](const notation& pen) {
      detail::reasoning::sentence_writer(pen, told, board_before(pen.sheet, steps, told)).write(solutions);
    });
  }

  // One of the solutions, as "9567 + 1085 = 10652".
  [[nodiscard]] constexpr printed_text in_digits(int solution) const {
    return written([&](const notation& pen) { pen.write_solution(solutions[solution]); });
  }

  // Whole lines. A proof of over 120 steps is cut to its outline, and a hint of over 20.
  [[nodiscard]] constexpr printed_text text() const {
    constexpr int most_readable_steps = 120;
    constexpr int most_hint_steps = 20;
    const bool is_hint = outcome == proof_outcome::next_digit || outcome == proof_outcome::narrowed ||
                         outcome == proof_outcome::wrong_digit;
    return text(is_hint ? most_hint_steps : most_readable_steps);
  }

  [[nodiscard]] constexpr printed_text text(int most_steps) const {
    printed_text page = headline();
    page += "\n";
    if (steps.size == 0) return page;
    page += "\n";
    page +=
        written([&](const notation& pen) { detail::reasoning::page_writer{pen, steps, solutions}.write(most_steps); });
    return page;
  }

  // One sentence or two on the outcome, with no line break.
  [[nodiscard]] constexpr printed_text headline() const {
    detail::reasoning::prose out;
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
      case proof_outcome::narrowed:
        write_narrowing(out << "Worth knowing: ");
        break;
      case proof_outcome::wrong_digit:
        write_digits(out << "No solution has ");
        out << (digits.size == 1 ? ": that known digit is wrong" : ": check those known digits");
        break;
      case proof_outcome::gave_up:
        out << "Gave up: the proof needs more work than is allowed. The puzzle may still have a solution";
        break;
      case proof_outcome::not_a_sum:
        out << "This kind of puzzle is not explained: " << store().refusal;
        break;
      case proof_outcome::bad_puzzle:
        out << "The puzzle cannot be read: " << error.message;
        break;
    }
    return (out << ".").text;
  }

 private:
  friend detail::maker;

  detail::share store_;

  constexpr explicit explanation(const detail::reasoning::proof_store& store) : store_(store) {}

  [[nodiscard]] constexpr const detail::reasoning::proof_store& store() const {
    return static_cast<const detail::reasoning::proof_store&>(*store_);
  }

  constexpr void write_digits(detail::reasoning::prose& out) const {
    for (int i = 0; i < digits.size; ++i) {
      out.separate(i, digits.size) << name_of(digits[i].variable) << " = " << digits[i].value;
    }
  }

  constexpr void write_narrowing(detail::reasoning::prose& out) const {
    const proof_step& last = steps[steps.size - 1];
    const conclusion& drawn = last.conclusions[last.conclusions.size - 1];
    out << name_of(drawn.unknown) << (last.reason == reason::ruled_out ? " is not " : " is ");
    out.list(last.reason == reason::ruled_out ? last.about : drawn.after);
  }
};

}  // namespace alphametic
